(* The identity and the environment of this process. *)
signature POSIX_PROC_ENV =
sig
  (* The number of a process, or of a group of processes. *)
  eqtype pid
  (* The number of a user. *)
  eqtype uid
  (* The number of a group of users. *)
  eqtype gid
  (* The number by which a process knows an open file. *)
  eqtype file_desc

  (* A user's number. *)
  val uidToWord : uid -> word64
  (* The user with this number. *)
  val wordToUid : word64 -> uid
  (* A group's number. *)
  val gidToWord : gid -> word64
  (* The group with this number. *)
  val wordToGid : word64 -> gid
  (* The number of this process. *)
  val getpid : unit -> pid
  (* The number of this process's parent. *)
  val getppid : unit -> pid
  (* The user who started this process. *)
  val getuid : unit -> uid
  (* The user whose permissions this process has. *)
  val geteuid : unit -> uid
  (* The group of the user who started this process. *)
  val getgid : unit -> gid
  (* The group whose permissions this process has. *)
  val getegid : unit -> gid
  (* Makes this process run as another user. *)
  val setuid : uid -> unit
  (* Makes this process run as another group. *)
  val setgid : gid -> unit
  (* The further groups that this process belongs to. *)
  val getgroups : unit -> gid list
  (* The name under which the user logged in. *)
  val getlogin : unit -> string
  (* The process group that this process is in. *)
  val getpgrp : unit -> pid
  (* Starts a new session and process group, led by this process, and gives its number. *)
  val setsid : unit -> pid
  (* Moves a process into a group. `NONE` means this process, or a group of its own. *)
  val setpgid : {pid : pid option, pgid : pid option} -> unit
  (* Facts about the system by name, such as "sysname", "release" and "machine". *)
  val uname : unit -> (string * string) list
  (* The present moment, from the system's clock. *)
  val time : unit -> Time.time
  (* The time that has passed, and the processor time of this process and its ended children. *)
  val times :
    unit
    -> {elapsed : Time.time,
        utime : Time.time,
        stime : Time.time,
        cutime : Time.time,
        cstime : Time.time}
  (* The value of an environment variable, if it is set. *)
  val getenv : string -> string option
  (* All the environment variables, each as "NAME=value". *)
  val environ : unit -> string list
  (* The path of the terminal that controls this process. *)
  val ctermid : unit -> string
  (* The path of the terminal that a descriptor is open on. *)
  val ttyname : file_desc -> string
  (* Whether a descriptor is open on a terminal. *)
  val isatty : file_desc -> bool
  (* A limit or setting of the system by name, such as "CLK_TCK". *)
  val sysconf : string -> word64
end
