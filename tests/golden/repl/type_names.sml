(* A type is named after the structure that declared it, and not by a name that means another. *)
structure Absyn = struct datatype exp = Int of int end;
structure Interp = struct open Absyn end;
Absyn.Int 1;
type int = string;
[1];
(* RUN: simile repl
structure Absyn : sig
  datatype exp = Int of int
end
structure Interp : sig
  datatype exp = Int of int
end
val it = Int 1 : Absyn.exp
type int = string
val it = [1] : Int.int list
exit: 0 *)
