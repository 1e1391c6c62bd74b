(* The top level. The compiler is called to make each input into a closure, which runs here: so
   `use` is an ordinary function, and exceptions and continuations pass through it. *)
structure Interactive =
struct
  (* The compiler has already said what is wrong. *)
  exception Error

  val allowInterrupt = Recovery.allowInterrupt

  (* For `:emit`, whose program is never linked: the optimiser cannot drop what C is given. *)
  fun keep x = (_import "keep" : object -> unit;) (Object.from (ref x))

  (* The text that the compiler has made for the program. *)
  fun takeText () : string =
    let
      val buffer = Prim.arrayNew ((_import "simile_input_text_length" : unit -> int64;) ())
    in
      (_import "simile_input_take_text" : char array -> unit;) buffer;
      Prim.freeze buffer
    end

  fun show (x : 'a) =
    let
      val number = (_prim "type_number" : 'a option -> int64;) NONE
    in
      (_import "simile_input_show" : object * int64 -> unit;) (Object.from (ref x), number);
      takeText ()
    end

  (* Once a program has replaced Control.Print.out, what the compiler says goes there. *)
  fun relay () =
    case takeText () of
      "" => ()
    | text => (Control.Print.say text; Control.Print.flush ())

  val running : int64 ref = ref 0 (* The input whose code is running. *)
  fun noteCompilerCall () = (_import "simile_input_calls_compiler" : int64 -> unit;) (!running)

  fun evaluate input =
    let
      val prepare : unit -> unit -> object =
        Object.to ((_import "simile_input_code" : int64 -> object;) input)
      val run = prepare ()
      val values = (running := input; allowInterrupt true; run ())
      fun setting limit = Prim.index (!limit)
      open Control.Print
    in
      Boot.flush ();
      allowInterrupt false;
      Settings.passOn ();
      (_import "simile_input_done" : int64 * object * int64 * int64 * int64 * int64 -> unit;)
        (input,
         values,
         setting printDepth,
         setting printLength,
         setting stringDepth,
         Prim.index (Settings.width ()));
      relay ()
    end

  fun complain s = (_import "simile_write_error" : string * int64 -> unit;) (s, Prim.length s)

  (* How many calls of `use` are under way. Each input sets it again, because a continuation or a
     recovery may have left some of them. *)
  val nesting : int64 ref = ref 0

  (* Whether the source ended with no input refused. Source 0 is the command line's files, and then
     the console. *)
  fun evaluateAll (source, depth) =
    case (Settings.passOn (); (_import "simile_input_next" : int64 -> int64;) source)
         before relay () of
      ~1 => true
    | ~2 => false
    | input => (nesting := depth; evaluate input; evaluateAll (source, depth))

  fun load path =
    let
      val depth = !nesting
      val caller = !running
      val () = (Boot.flush (); allowInterrupt false; noteCompilerCall ())
      val source = (_import "simile_input_open" : string * int64 -> int64;) (path, Prim.length path)
      fun leave () = (nesting := depth; running := caller; allowInterrupt true)
    in
      (if depth < 64 then evaluateAll (source, depth + 1)
       else
         (app complain ["error: cannot use `",
                        path,
                        "`: 64 files are already being used\n",
                        "hint: look for a file that uses itself\n"];
          false))
      before leave ()
      handle e => (leave (); raise e)
    end

  fun report Error = ()
    | report e =
        let
          val backtrace = Boot.backtraceOf e
          val name = (_prim "exn_name" : exn -> string;) e
        in
          (* A message may come from the program's own code. *)
          allowInterrupt true;
          complain "uncaught exception ";
          ExnMessage.writeOr Boot.writeValue (fn _ => raise Error) e
          handle Error => (complain name; complain " ["; ExnMessage.write complain e; complain "]");
          complain "\n";
          Boot.writeBacktrace backtrace
        end

  val hasLostOutput = ref false

  fun noteLoss (SysError.Io {name = "<stdout>", cause = SysError.SysErr _, ...}) =
        hasLostOutput := true
    | noteLoss _ = ()

  (* Reads to the end of the input, and exits. *)
  fun console () : unit =
    (ignore (evaluateAll (0, 0));
     allowInterrupt true;
     Boot.exit
       (if !hasLostOutput orelse (_import "simile_input_has_failed" : unit -> bool;) () then 1
        else 0))
    handle e => uncaught e

  and uncaught e = (noteLoss e; recover (fn () => report e))

  and recover explain =
    (allowInterrupt false;
     Boot.flush ();
     explain () handle _ => ();
     allowInterrupt false;
     (_import "simile_input_abandon" : unit -> unit;) ();
     console ())

  (* The runtime has emptied the stack. *)
  fun restart mishap : unit =
    let
      val message =
        case mishap of
          Recovery.StackOverflow => "stack overflow (SIMILE_MAX_STACK sets the limit)\n"
        | Recovery.HeapExhausted => "out of memory (SIMILE_MAX_HEAP sets the limit)\n"
        | _ => "\nInterrupt\n"
      val backtrace = (_import "simile_mishap_backtrace" : unit -> word64;) ()
    in
      Interrupts.depth := 0;
      recover (fn () => (complain message; Boot.writeBacktrace backtrace))
    end

  fun repl () =
    (Recovery.hasConsole := true;
     (* For what escapes from a thread, a signal handler or a finaliser. *)
     Boot.topLevelHandler := (fn e => (Interrupts.depth := 0; uncaught e));
     Recovery.setHandler (SOME restart);
     console ())

  fun script () = if evaluateAll (0, 0) handle Error => false then () else Boot.exit 1
end
