structure MLtonSignal :> MLTON_SIGNAL =
struct
  type t = PosixSignal.signal
  type signal = t

  fun number (PosixSignal.Signal n) = n

  val prof = PosixSignal.named "SIGPROF"
  val vtalrm = PosixSignal.named "SIGVTALRM"
  val restart = Syscall.restart

  structure Handler =
  struct
    datatype t =
        Default
      | Ignore
      | Simple of unit -> unit
      | Switching of MLtonThread.Runnable.t -> MLtonThread.Runnable.t

    val default = Default
    val ignore = Ignore
    val simple = Simple
    val handler = Switching
    fun isDefault Default = true
      | isDefault _ = false
    fun isIgnore Ignore = true
      | isIgnore _ = false
  end

  structure Mask =
  struct
    (* Bit n - 1 stands for signal n. *)
    type t = word64

    fun bit signal : t = Bits.<< (0w1, PosixSignal.toWord signal - 0w1)

    val none : t = 0w0
    val all = Bits.notb none
    fun some signals = foldl (fn (signal, mask) => Bits.orb (mask, bit signal)) none signals
    fun allBut signals = Bits.notb (some signals)
    fun isMember (mask, signal) = Bits.andb (mask, bit signal) <> none

    val exchange = _import "simile_signal_mask" : int32 * word64 -> word64;
    fun change how mask = (ignore (exchange (Syscall.constant how, mask)); Interrupts.serve ())
    fun block mask = change "SIG_BLOCK" mask
    fun unblock mask = change "SIG_UNBLOCK" mask
    fun setBlocked mask = change "SIG_SETMASK" mask
    fun getBlocked () = exchange (Syscall.constant "SIG_BLOCK", none)
  end

  (* Only the signals that run ML code; the system knows about the others. *)
  val handlers : (signal * Handler.t) list ref = ref []

  fun handled () = Mask.some (map #1 (!handlers))

  fun getHandler signal =
    case List.find (fn (s, _) => s = signal) (!handlers) of
      SOME (_, handler) => handler
    | NONE =>
        case Syscall.int32 (fn () =>
               (_import "simile_signal_is_ignored" : int32 -> int32;) (number signal)) of
          0 => Handler.Default
        | _ => Handler.Ignore

  (* The stack is copied only for a handler that may switch threads. *)
  fun runHandlers () =
    let
      val pending = (_import "simile_signal_take" : unit -> word64;) ()
      fun run ((signal, handler), switching) =
        case (Mask.isMember (pending, signal), handler) of
          (true, Handler.Simple f) => (f (); switching)
        | (true, Handler.Switching f) => f :: switching
        | _ => switching
      fun choose switching current =
        foldr (fn (f, thread) => f thread) (MLtonThread.prepare (current, ())) switching
    in
      case foldl run [] (!handlers) of
        [] => NONE
      | switching => SOME (fn () => MLtonThread.atomicSwitch (choose switching))
    end

  (* The dispositions are numbered as in simile_signal_set. *)
  fun setHandler (signal, handler) =
    let
      fun insert (entries as (s, _) :: _) =
            if number s > number signal then (signal, handler) :: entries
            else hd entries :: insert (tl entries)
        | insert [] = [(signal, handler)]
      val disposition =
        case handler of
          Handler.Default => 0
        | Handler.Ignore => 1
        | _ => 2
      fun others () = List.filter (fn (s, _) => s <> signal) (!handlers)
    in
      Interrupts.runHandlers := runHandlers;
      Interrupts.enable ();
      TextStreams.printThroughStream ();
      Interrupts.atomically (fn () =>
        (Syscall.unit (fn () =>
           (_import "simile_signal_set" : int32 * int32 -> int32;) (number signal, disposition));
         handlers := (if disposition = 2 then insert (others ()) else others ())))
    end

  fun suspend mask = ((_import "simile_signal_suspend" : word64 -> unit;) mask; Interrupts.serve ())
end
