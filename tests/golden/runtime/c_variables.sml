(* `opterr` and `optind` are variables of the C library, which both start as 1. *)
val (getIndex, setIndex) = _symbol "optind" : (unit -> Int32.int) * (Int32.int -> unit);
val index = _address "optind" external : MLton.Pointer.t;
val (getAt, setAt) = (_symbol *: MLton.Pointer.t -> (unit -> Int32.int) * (Int32.int -> unit);) index
fun show n = print (Int32.toString n ^ "\n")
val () = (show (getIndex ()); setIndex 7; show (MLton.Pointer.getInt32 (index, 0)))
val () = (setAt ~2; show (getIndex ()); show (getAt ()))

val (getFlag, setFlag) = _symbol "opterr" : (unit -> bool) * (bool -> unit);
val flag = _address "opterr" : MLton.Pointer.t;
val () = (MLton.Pointer.setInt32 (flag, 0, 256); print (Bool.toString (getFlag ()) ^ "\n"))
val () = (setFlag false; show (MLton.Pointer.getInt32 (flag, 0)))

val (getScale, setScale) = _symbol "scale_of_this_test" alloc : (unit -> real) * (real -> unit);
val () = (setScale (getScale () + 1.5); print (Real.toString (getScale ()) ^ "\n"))

(* Without a name in quotes, these are a wildcard and a variable. *)
fun second _address = address
val () = show (second 1 2)
(* RUN: simile run
1
7
~2
~2
true
0
1.5
2
exit: 0 *)
