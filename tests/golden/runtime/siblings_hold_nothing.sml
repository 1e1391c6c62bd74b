(* A function keeps alive only what it can reach, whatever `and` joins it to. *)
fun isGone weak = (MLton.GC.collect (); not (isSome (MLton.Weak.get weak)))
fun few (big : int array) k = let fun a 0 = k | a n = a (n - 1) + 1 and c () = big in (a, c) end
fun many (big : int array) (k, l, m, n, p, q) =
  let
    fun a 0 = k + l + m + n + p + q | a i = b (i - 1) + 1
    and b i = a i
    and c () = (a 1; b 2; big)
  in
    (a, c)
  end
fun try make =
  let
    val big = Array.array (10, 0)
    val weak = MLton.Weak.new big
    val (a, c) = !make big
  in
    print (Int.toString (Array.length (c ())) ^ " ");
    print (Bool.toString (isGone weak) ^ " ");
    print (Int.toString (a 3) ^ "\n")
  end
val n = length (CommandLine.arguments ())
val make = ref (fn big => few big n)
val () = try make
val () = make := (fn big => many big (n, n + 1, n + 2, n + 3, n + 4, n + 5))
val () = try make
(* RUN: simile run
10 true 3
10 true 18
exit: 0 *)
