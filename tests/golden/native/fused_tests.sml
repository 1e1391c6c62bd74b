(* Patterns that instruction selection treats specially. The inputs come from an array, so that the
   optimiser cannot fold them. *)
val inputs = Array.fromList [~7, 0, 3, 0x4000000000000000]
fun each f = print (String.concatWith " " (map f (Array.foldr op:: [] inputs)) ^ "\n")

(* Conditional moves, of numbers and of pointers. *)
val () = each (fn a => Int.toString (Int.min (a, 2) + Int.max (a, ~1)))
val () = each (fn a => if a < 1 then "small" else "large")

(* One condition that two branches test. *)
val () = each (fn a =>
  let val negative = a < 0
      val magnitude = if negative then ~a else a
  in if not negative then Int.toString magnitude else "minus" ^ Int.toString magnitude end)

(* Under a handler, the test for overflow also gives the result. *)
val () = each (fn a => Int.toString ((a + a) * a - 1 handle Overflow => a))

val () = each (fn a =>
  let val w = Word32.fromInt a
  in Word32.toString (Word32.orb (Word32.<< (w, 0w31), Word32.>> (w, 0w1))) end)

(* Flooring division needs a shorter multiplier than other unsigned division. *)
val () = each (fn a => Int.toString (a div 7) ^ "," ^ Int.toString ((a - 1) mod 7))

val () = each (fn 0 => "zero" | 1 => "one" | 2 => "two" | 3 => "three" | _ => "other")
(* RUN: simile run
~8 0 5 4611686018427387906
small small large large
minus7 0 3 4611686018427387904
97 ~1 17 4611686018427387904
FFFFFFFC 0 80000001 0
~1,6 0,6 0,2 658812288346769700,3
other zero three other
exit: 0 *)
