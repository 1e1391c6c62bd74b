(* How a program carries on after a mishap. The runtime empties the stack, and calls the handler. *)
structure Recovery =
struct
  (* In the order of the runtime's Mishap. *)
  datatype mishap = StackOverflow | HeapExhausted | Interrupted | TimedOut

  (* It must not return or raise. *)
  val handler : (mishap -> unit) option ref = ref NONE

  fun lastMishap () =
    case (_import "simile_last_mishap" : unit -> int32;) () of
      0 => StackOverflow
    | 1 => HeapExhausted
    | 2 => Interrupted
    | _ => TimedOut

  fun setHandler NONE = (handler := NONE; (_import "simile_clear_recovery" : unit -> unit;) ())
    | setHandler (SOME recover) =
        (handler := SOME recover;
         (_import "simile_set_recovery" : object -> unit;)
           (Object.from (fn () => recover (lastMishap ()))))

  (* Only at a console is Ctrl-C a mishap. It is then forbidden after each one. *)
  val hasConsole = ref false
  fun allowInterrupt allowed =
    if !hasConsole then (_import "simile_allow_interrupt" : bool -> unit;) allowed else ()
end
