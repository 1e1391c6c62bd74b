structure PosixProcEnv =
struct
  datatype pid = datatype PosixProcess.pid
  datatype file_desc = datatype Descriptor.file_desc
  datatype uid = Uid of word32
  datatype gid = Gid of word32

  fun uidToWord (Uid id) : word64 = Numeric.resize id
  fun wordToUid (w : word64) = Uid (Numeric.resize w)
  fun gidToWord (Gid id) : word64 = Numeric.resize id
  fun wordToGid (w : word64) = Gid (Numeric.resize w)

  fun getpid () = Pid ((_import "getpid" : unit -> int32;) ())
  fun getppid () = Pid ((_import "getppid" : unit -> int32;) ())
  fun getpgrp () = Pid ((_import "getpgrp" : unit -> int32;) ())
  fun getuid () = Uid ((_import "getuid" : unit -> word32;) ())
  fun geteuid () = Uid ((_import "geteuid" : unit -> word32;) ())
  fun getgid () = Gid ((_import "getgid" : unit -> word32;) ())
  fun getegid () = Gid ((_import "getegid" : unit -> word32;) ())
  fun setuid (Uid id) = Syscall.unit (fn () => (_import "setuid" : word32 -> int32;) id)
  fun setgid (Gid id) = Syscall.unit (fn () => (_import "setgid" : word32 -> int32;) id)
  fun setsid () = Pid (Syscall.int32 (fn () => (_import "setsid" : unit -> int32;) ()))

  fun setpgid {pid, pgid} =
    let
      fun orSelf (SOME (Pid pid)) = pid
        | orSelf NONE = 0
    in
      Syscall.unit (fn () =>
        (_import "setpgid" : int32 * int32 -> int32;) (orSelf pid, orSelf pgid))
    end

  (* With no room, the call only counts the groups. *)
  fun getgroups () =
    let
      fun fill a =
        Numeric.convert
          (Syscall.int32 (fn () =>
             (_import "getgroups" : int32 * word32 array -> int32;)
               (Numeric.convert (Prim.length a), a)))
      val a = Prim.arrayNew (fill (Prim.arrayNew 0) + 1)
    in
      map Gid (Build.toList (Descriptor.filled (a, fill a)))
    end

  fun getlogin () =
    CString.toString (Syscall.address (fn () => (_import "getlogin" : unit -> word64;) ()))

  fun uname () =
    let
      fun entry (name, i) = (name, CString.toString ((_import "simile_uname" : int32 -> word64;) i))
    in
      map entry [("sysname", 0), ("nodename", 1), ("release", 2), ("version", 3), ("machine", 4)]
    end

  fun time () = Time.fromSeconds (Time.toSeconds (Time.now ()))

  fun times () =
    let
      val a = Native.fields (5, _import "simile_process_times" : int64 array -> unit;)
      fun field i = SystemTime.fromParts (0, Native.field (a, i))
    in
      {elapsed = field 0, utime = field 1, stime = field 2, cutime = field 3, cstime = field 4}
    end

  val getenv = OSProcess.getEnv
  fun environ () = Native.strings ((_import "simile_environment" : unit -> word64;) ())

  fun ctermid () = CString.toString ((_import "ctermid" : word64 -> word64;) 0w0)
  fun ttyname (FD fd) =
    CString.toString (Syscall.address (fn () => (_import "ttyname" : int32 -> word64;) fd))
  fun isatty (FD fd) = Descriptor.isTerminal fd

  fun sysconf name : word64 =
    case (_import "sysconf" : int32 -> int64;) (Syscall.constant ("_SC_" ^ name)) of
      ~1 => Syscall.fail Syscall.invalid
    | value => Numeric.resize value
end
