(* How a program ends. The compiler calls `finish` after the last declaration, and `uncaught` on
   an exception that escapes from one. *)
structure Boot =
struct
  val actions : (unit -> unit) list ref = ref []
  val exiting = ref false
  (* Closes the streams whose buffers are not in C memory. *)
  val closeStreams : (unit -> unit) ref = ref (fn () => ())

  fun atExit action = if !exiting then () else actions := action :: !actions

  (* Signal handlers run between the rounds. *)
  fun flush () = if (_import "simile_drain_buffers" : unit -> bool;) () then () else flush ()

  (* An action leaves the list before it runs, because it may call `exit`. *)
  fun runActions () =
    case (exiting := true; !actions) of
      [] => ()
    | action :: rest => (actions := rest; action () handle _ => (); runActions ())

  fun finish () = (runActions (); !closeStreams (); flush ())
  fun terminate status = ((_import "simile_exit" : int32 -> unit;) status; raise Match)
  fun exit status = (finish (); terminate status)

  (* A C string for the caller to free, or 0 unless e is the last exception that a handler named. *)
  fun placeOf (e : exn) =
    (_import "simile_place_of" : object -> word64;) ((_prim "cast" : exn -> object;) e)

  fun report e : unit =
    let
      fun put s = (_import "simile_write_error" : string * int64 -> unit;) (s, Prim.length s)
      val place = placeOf e
    in
      flush ();
      runActions ();
      flush ();
      put "unhandled exception: ";
      ExnMessage.write put e handle _ => ();
      put "\n";
      (_import "simile_report_place" : word64 -> unit;) place;
      exit 1
    end

  val topLevelHandler = ref report
  fun uncaught e : unit = (!topLevelHandler e handle e => report e; exit 1)
end
