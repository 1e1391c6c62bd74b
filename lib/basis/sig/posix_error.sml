(* The codes of system errors, named as in C without the `E`. *)
signature POSIX_ERROR =
sig
  (* The system's code for what went wrong. *)
  type syserror = SysError.syserror

  (* The error's number, as in C's `errno`. *)
  val toWord : syserror -> word64
  (* The error with this number. *)
  val fromWord : word64 -> syserror
  (* Describes the error, for a person to read. *)
  val errorMsg : syserror -> string
  (* The error's short name, such as "noent". *)
  val errorName : syserror -> string
  (* The error that has this short name, if any does. *)
  val syserror : string -> syserror option
  (* The permissions of a file forbid this. *)
  val acces : syserror
  (* It would have to wait, or something is in short supply; a later try may work. *)
  val again : syserror
  (* The descriptor is not open, or not open for this. *)
  val badf : syserror
  (* A message is malformed. *)
  val badmsg : syserror
  (* Something else is using the device or the file. *)
  val busy : syserror
  (* The operation was called off. *)
  val canceled : syserror
  (* There is no such child process to wait for. *)
  val child : syserror
  (* Taking this lock would leave processes waiting for each other. *)
  val deadlk : syserror
  (* A mathematical function has no value for the argument. *)
  val dom : syserror
  (* A file already has that name. *)
  val exist : syserror
  (* An address lies outside the process's memory. *)
  val fault : syserror
  (* The file would grow past its limit. *)
  val fbig : syserror
  (* The operation has begun, and will finish later. *)
  val inprogress : syserror
  (* A signal came before the call had finished. *)
  val intr : syserror
  (* An argument makes no sense for this call. *)
  val inval : syserror
  (* The device failed to read or write. *)
  val io : syserror
  (* The path leads to a directory, where none may be. *)
  val isdir : syserror
  (* The path goes through too many symbolic links. *)
  val loop : syserror
  (* This process can open no more files. *)
  val mfile : syserror
  (* The file can have no more links. *)
  val mlink : syserror
  (* The message is too large to send. *)
  val msgsize : syserror
  (* The path, or one name in it, is too long. *)
  val nametoolong : syserror
  (* The whole system can open no more files. *)
  val nfile : syserror
  (* The device is absent, or cannot do this. *)
  val nodev : syserror
  (* Nothing has that path. *)
  val noent : syserror
  (* The file is not a program that can be run. *)
  val noexec : syserror
  (* The system has run out of locks. *)
  val nolck : syserror
  (* The system has run out of memory. *)
  val nomem : syserror
  (* The device is full. *)
  val nospc : syserror
  (* The system lacks this call. *)
  val nosys : syserror
  (* Something in the path is not a directory, and must be. *)
  val notdir : syserror
  (* The directory still has files in it. *)
  val notempty : syserror
  (* The system cannot do this to that object. *)
  val notsup : syserror
  (* The descriptor is not a terminal, or lacks this control. *)
  val notty : syserror
  (* The device does not exist, or cannot be reached. *)
  val nxio : syserror
  (* Only the owner, or a privileged user, may do this. *)
  val perm : syserror
  (* Nothing is reading the other end of the pipe. *)
  val pipe : syserror
  (* The result is too large to be held. *)
  val range : syserror
  (* The file system cannot be written to. *)
  val rofs : syserror
  (* A pipe or a socket has no position to move. *)
  val spipe : syserror
  (* No process has that number. *)
  val srch : syserror
  (* The arguments and the environment are too long together. *)
  val toobig : syserror
  (* A link or a move cannot cross to another file system. *)
  val xdev : syserror
end
