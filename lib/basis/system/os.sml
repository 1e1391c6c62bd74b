(* Not ascribed to OS, since that would load all four parts for a program that uses one. *)
structure OS =
struct
  structure FileSys = OSFileSys
  structure IO = OSIO
  structure Path = OSPath
  structure Process = OSProcess

  (* The system's code for what went wrong. *)
  type syserror = SysError.syserror
  (* Raised when a system call fails, with a message and perhaps a code. *)
  exception SysErr = SysError.SysErr

  (* Describes the error, for a person to read. *)
  val errorMsg = SysError.errorMsg
  (* The error's short name, such as "noent". *)
  val errorName = SysError.errorName
  (* The error that has this short name, if any does. *)
  val syserror = Syscall.syserror
end
