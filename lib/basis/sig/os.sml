(* Files, paths and processes, in terms that suit any operating system. *)
signature OS =
sig
  (* Directories, and the properties of files. *)
  structure FileSys : OS_FILE_SYS
  (* Descriptors of open files, and waiting for them. *)
  structure IO : OS_IO
  (* Taking paths apart and joining them, as text. *)
  structure Path : OS_PATH
  (* The program's environment and exit, and other commands. *)
  structure Process : OS_PROCESS

  (* The system's code for what went wrong. *)
  eqtype syserror

  (* Raised when a system call fails, with a message and perhaps a code. *)
  exception SysErr of string * syserror option

  (* Describes the error, for a person to read. *)
  val errorMsg : syserror -> string
  (* The error's short name, such as "noent". *)
  val errorName : syserror -> string
  (* The error that has this short name, if any does. *)
  val syserror : string -> syserror option
end
