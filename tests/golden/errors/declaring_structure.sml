(* A type is named after the structure that declared it, and not one that opened that. *)
structure Absyn = struct datatype exp = Int of int end
structure Interp = struct open Absyn end
val a : unit = Absyn.Int 1
structure Ast = struct structure Ty = struct datatype ty = Unit end end
structure Check = struct open Ast.Ty end
val b : unit = Check.Unit
structure Outer = struct datatype t = T structure Inner = struct datatype t = datatype t end end
val c : unit = Outer.T
(* RUN: simile check
declaring_structure.sml:4:16: error: this value does not fit its pattern [type-mismatch]
4 | val a : unit = Absyn.Int 1
  |     --------   ^^^^^^^^^^^ this has type `Absyn.exp`
  |     the pattern has type `unit`
declaring_structure.sml:7:16: error: this value does not fit its pattern [type-mismatch]
7 | val b : unit = Check.Unit
  |     --------   ^^^^^^^^^^ this has type `Ast.Ty.ty`
  |     the pattern has type `unit`
declaring_structure.sml:9:16: error: this value does not fit its pattern [type-mismatch]
9 | val c : unit = Outer.T
  |     --------   ^^^^^^^ this has type `Outer.t`
  |     the pattern has type `unit`
exit: 1 *)
