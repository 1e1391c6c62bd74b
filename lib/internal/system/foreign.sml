(* What the elaborator makes of `_export`, `_address`, `_symbol` and `_import *`. It checks that each
   'pointer is 64 bits wide, and that C can hold the other types. *)
structure Foreign =
struct
  (* No exception can pass through C. *)
  fun export name (f : 'a -> 'b) : unit =
    let
      fun callback () =
        let
          val slots = (_import "simile_callback_slots" : unit -> word64;) ()
          val result = f ((_prim "read_arguments" : word64 -> 'a;) slots)
        in
          (_import "simile_end_callback" : word64 -> unit;) slots;
          (_prim "write_result" : word64 * 'b -> unit;) (slots, result)
        end
        handle e => Boot.uncaught e
    in
      (_import "simile_set_callback" : string * object -> unit;)
        (name ^ "\000", Object.from callback)
    end

  fun findSymbol name = (_import "simile_find_symbol" : string -> word64;) name

  (* `find` is an import that tells the linker of the name (src/abi/symbol.h). Only an open program
     can get this far without the symbol. *)
  fun address (find : string -> 'pointer) name : 'pointer =
    if findSymbol (name ^ "\000") = 0w0 then raise Fail ("cannot find the C symbol " ^ name)
    else find (name ^ "\000")

  fun variableAt (pointer : 'pointer) : (unit -> 'a) * ('a -> unit) =
    (fn () => (_prim "peek" : 'pointer * int64 -> 'a;) (pointer, 0),
     fn x => (_prim "poke" : 'pointer * int64 * 'a -> unit;) (pointer, 0, x))

  fun variable find name = variableAt (address find name : word64)

  (* If C defines the variable too, the two share it. *)
  fun newVariable name =
    case findSymbol (name ^ "\000") of
      0w0 => variableAt ((_import "calloc" : int64 * int64 -> word64;) (1, 8))
    | pointer => variableAt pointer

  (* An import called `*` takes the function's address before its arguments. *)
  fun importAt (function : 'pointer) (arguments : 'a) : 'b =
    (_import "*" : 'pointer * 'a -> 'b;) (function, arguments)
end
