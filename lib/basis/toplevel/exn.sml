(* The name of the exception's constructor. *)
fun exnName e = (_prim "exn_name" : exn -> string;) e

(* A description of the exception, for a person to read. *)
fun exnMessage e =
  let
    val pieces = ref []
  in
    ExnMessage.write (fn piece => pieces := piece :: !pieces) e;
    concat (rev (!pieces))
  end
