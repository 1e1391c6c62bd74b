(* The count becomes 64 after its mask has been dropped. *)
fun shift (a, k) = Array.modify (fn x => Word64.~>> (x, Word.andb (k, 0w63))) a
fun twice (a, k, 0) = () | twice (a, k, n) = (shift (a, k); print ""; twice (a, k, n - 1); print "")
val a = Array.tabulate (40 + length (CommandLine.arguments ()), fn i => Word64.fromInt (i - 20))
val () = twice (a, 0w64, 2)
val () = print (Word64.toString (Array.foldl (fn (x, s) => s * 0w3 + x) 0w0 a) ^ "\n")
(* RUN: simile run
92F721DEEF08E8B4
exit: 0 *)
