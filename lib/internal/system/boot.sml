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

  val asObject = _prim "cast" : exn -> object;
  fun writeValue e = (_import "simile_report_exception" : object -> unit;) (asObject e)
  (* It has no lines unless e is the last exception that a handler named. Writing it frees it. *)
  fun backtraceOf e = (_import "simile_backtrace_of" : object -> word64;) (asObject e)
  val writeBacktrace = _import "simile_report_backtrace" : word64 -> unit;

  fun report e : unit =
    let
      fun put s = (_import "simile_write_error" : string * int64 -> unit;) (s, Prim.length s)
      val backtrace = backtraceOf e
    in
      flush ();
      runActions ();
      flush ();
      put "unhandled exception: ";
      ExnMessage.writeOr writeValue put e handle _ => ();
      put "\n";
      writeBacktrace backtrace;
      exit 1
    end

  val topLevelHandler = ref report
  fun uncaught e : unit = (!topLevelHandler e handle e => report e; exit 1)
end
