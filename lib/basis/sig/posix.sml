(* The system calls of Unix. One that fails raises `OS.SysErr`. *)
signature POSIX =
sig
  (* The codes of system errors. *)
  structure Error : POSIX_ERROR
  (* The names of signals. *)
  structure Signal : POSIX_SIGNAL
  (* Starting, awaiting and signalling processes. *)
  structure Process : POSIX_PROCESS where type signal = Signal.signal

  (* The identity and the environment of this process. *)
  structure ProcEnv : POSIX_PROC_ENV where type pid = Process.pid

  (* Files, directories and their permissions. *)
  structure FileSys : POSIX_FILE_SYS
    where type file_desc = ProcEnv.file_desc
    where type uid = ProcEnv.uid
    where type gid = ProcEnv.gid

  (* Reading, writing and locking through descriptors. *)
  structure IO : POSIX_IO
    where type pid = Process.pid
    where type file_desc = ProcEnv.file_desc
    where type open_mode = FileSys.open_mode

  (* Looking up users and groups. *)
  structure SysDB : POSIX_SYS_DB where type uid = ProcEnv.uid where type gid = ProcEnv.gid

  (* The settings of terminals. *)
  structure TTY : POSIX_TTY where type pid = Process.pid where type file_desc = ProcEnv.file_desc
end
