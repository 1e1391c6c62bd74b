structure PosixProcess =
struct
  datatype signal = datatype PosixSignal.signal
  datatype pid = Pid of int32

  fun wordToPid (w : word64) = Pid (Numeric.resize w)
  fun pidToWord (Pid pid) : word64 = Numeric.resize pid

  fun fork () =
    case Syscall.int32 (fn () => (_import "fork" : unit -> int32;) ()) of
      0 => NONE
    | pid => SOME (Pid pid)

  (* `call` comes back only if it fails. *)
  fun replaceImage (path, arguments, call : string * word64 array -> int32) =
    let
      val path = Syscall.string path
    in
      Native.withStrings (arguments, fn argv => (call (path, argv); Syscall.failWithErrno ()))
    end

  fun exec (path, arguments) =
    replaceImage (path, arguments, _import "execv" : string * word64 array -> int32;)
  fun execp (file, arguments) =
    replaceImage (file, arguments, _import "execvp" : string * word64 array -> int32;)
  fun exece (path, arguments, environment) =
    Native.withStrings (environment, fn envp =>
      replaceImage (path, arguments, fn (path, argv) =>
        (_import "execve" : string * word64 array * word64 array -> int32;) (path, argv, envp)))

  datatype waitpid_arg =
      W_ANY_CHILD
    | W_CHILD of pid
    | W_SAME_GROUP
    | W_GROUP of pid
  datatype exit_status =
      W_EXITED
    | W_EXITSTATUS of word8
    | W_SIGNALED of signal
    | W_STOPPED of signal

  (* The low seven bits are 0 after an exit and 127 after a stop; the next byte says which. *)
  fun decode (status : int32) =
    case (status mod 128, status div 256 mod 256) of
      (0, 0) => W_EXITED
    | (0, code) => W_EXITSTATUS (Numeric.resize code)
    | (127, signal) => W_STOPPED (Signal signal)
    | (signal, _) => W_SIGNALED (Signal signal)

  fun fromStatus status = decode (ProcessStatus.toWait status)

  structure W =
  struct
    structure Flags = BitFlags (val mask : word32 = 0wxFFFFFFFF)
    open Flags

    val untraced = named "WUNTRACED"
  end

  fun waitFor (children, flags) =
    let
      val target =
        case children of
          W_ANY_CHILD => ~1
        | W_CHILD (Pid pid) => pid
        | W_SAME_GROUP => 0
        | W_GROUP (Pid group) => ~group
      val status = ref 0
      val pid =
        Syscall.int32 (fn () =>
          (_import "waitpid" : int32 * int32 ref * int32 -> int32;)
            (target, status, W.toC (W.flags flags)))
    in
      (Pid pid, ProcessStatus.fromWait (!status))
    end

  fun waitpid arguments = let val (pid, status) = waitFor arguments in (pid, fromStatus status) end
  fun wait () = waitpid (W_ANY_CHILD, [])
  fun waitpid_nh (children, flags) =
    case waitpid (children, W.named "WNOHANG" :: flags) of
      (Pid 0, _) => NONE
    | found => SOME found

  fun exit (code : word8) = Boot.terminate (Numeric.resize code)

  datatype killpid_arg =
      K_PROC of pid
    | K_SAME_GROUP
    | K_GROUP of pid

  fun kill (processes, Signal signal) =
    let
      val target =
        case processes of
          K_PROC (Pid pid) => pid
        | K_SAME_GROUP => 0
        | K_GROUP (Pid pid) => ~pid
    in
      Syscall.unit (fn () => (_import "kill" : int32 * int32 -> int32;) (target, signal))
    end

  fun alarm t =
    let
      val left = (_import "alarm" : word32 -> word32;) (Numeric.convert (Time.toSeconds t))
    in
      Time.fromSeconds (Numeric.convert left)
    end

  (* The handler of the signal that ends the wait has run by the time that these return. *)
  fun pause () = (ignore ((_import "pause" : unit -> int32;) ()); Interrupts.serve ())
  fun sleep t = Poll.sleep t before Interrupts.serve ()
end
