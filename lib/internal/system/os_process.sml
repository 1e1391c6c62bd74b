structure OSProcess : OS_PROCESS =
struct
  type status = ProcessStatus.status

  val success = 0
  val failure = 1
  fun isSuccess status = status = success

  (* Signal handlers run between the rounds of waiting. *)
  fun system command =
    let
      val (command, shell) = (Syscall.string command, ref 0)
      fun wait () =
        case (_import "simile_system" : string * int32 ref -> int32;) (command, shell) of
          ~1 => if SysError.last () = Syscall.interrupted then wait () else Syscall.failWithErrno ()
        | status => ProcessStatus.fromWait status
    in
      wait ()
    end

  (* The low byte is zero unless a signal ended the process. *)
  fun exitCode status =
    let
      val status = ProcessStatus.toWait status
    in
      if status mod 256 = 0 then status div 256 else 1
    end

  val atExit = Boot.atExit
  fun exit status = Boot.exit (exitCode status)
  fun terminate status = Boot.terminate (exitCode status)

  fun getEnv name =
    Native.optionalString ((_import "getenv" : string -> word64;) (Syscall.string name))
    handle SysError.SysErr _ => NONE

  fun sleep t = if Time.> (t, Time.zeroTime) then sleep (Poll.sleep t) else ()
end
