(* `count` runs before `table` exists, and later meets the function that reads it. *)
val step : (int -> int) ref = ref (fn i => i)
val a = Array.array (200, 0)
fun count i =
  if i > 100 then i
  else (Array.update (a, i, i * i + 1); Array.update (a, i + 1, i * i * i - 3);
        Array.update (a, i + 2, i div 3); Array.update (a, i + 3, i mod 7); !step i)
fun show n = print (Int.toString n ^ "\n")
val () = (show (count 0); show (count 1))
val table = Array.array (Array.sub (a, 0) + 6, 0)
val () = step := (fn i => count (i + Array.length table))
val () = (show (count 0); show (count 1))
