structure PosixFileSys =
struct
  datatype uid = datatype PosixProcEnv.uid
  datatype gid = datatype PosixProcEnv.gid
  datatype file_desc = datatype Descriptor.file_desc
  datatype open_mode = datatype FileFlags.open_mode
  datatype access_mode = datatype OSFileSys.access_mode
  type dirstream = OSFileSys.dirstream

  structure S = FileFlags.S
  structure O = FileFlags.O

  fun fdToWord (FD fd) : word64 = Numeric.resize fd
  fun wordToFD (w : word64) = FD (Numeric.resize w)
  fun fdToIOD (FD fd) = Descriptor.IODesc fd
  fun iodToFD (Descriptor.IODesc fd) = SOME (FD fd)

  val stdin = FD 0
  val stdout = FD 1
  val stderr = FD 2

  val opendir = OSFileSys.openDir
  val readdir = OSFileSys.readDir
  val rewinddir = OSFileSys.rewindDir
  val closedir = OSFileSys.closeDir
  val chdir = OSFileSys.chDir
  val getcwd = OSFileSys.getDir
  val unlink = OSFileSys.remove
  val rmdir = OSFileSys.rmDir
  val rename = OSFileSys.rename
  val readlink = OSFileSys.readLink
  val access = OSFileSys.access
  val utime = PathCalls.setTimes
  val onPath = PathCalls.onPath

  fun openWith (path, openMode, flags, mode) =
    FD (Descriptor.openFile (path,
                             Native.orb (FileFlags.openModeToC openMode, O.toC flags),
                             S.toC mode))

  fun openf (path, openMode, flags) = openWith (path, openMode, flags, S.flags [])
  fun createf (path, openMode, flags, mode) =
    openWith (path, openMode, O.flags [flags, O.named "O_CREAT"], mode)
  fun creat (path, mode) = createf (path, O_WRONLY, O.trunc, mode)

  fun umask mask = S.fromC ((_import "umask" : word32 -> word32;) (S.toC mask))
  fun link paths = PathCalls.onPaths (_import "link" : string * string -> int32;) paths
  fun symlink paths = PathCalls.onPaths (_import "symlink" : string * string -> int32;) paths
  fun mkdir (path, mode) = PathCalls.makeDirectory (path, S.toC mode)
  fun mkfifo (path, mode) =
    onPath (fn path => (_import "mkfifo" : string * word32 -> int32;) (path, S.toC mode)) path

  datatype dev = Device of word64
  val wordToDev = Device
  fun devToWord (Device w) = w

  datatype ino = Inode of word64
  val wordToIno = Inode
  fun inoToWord (Inode w) = w

  structure ST =
  struct
    open FileStatus

    fun mode status = S.fromC (FileStatus.mode status)
    fun ino status = Inode (inode status)
    fun dev status = Device (device status)
    val nlink = links
    fun uid status = Uid (owner status)
    fun gid status = Gid (group status)
  end

  val stat = FileStatus.stat
  val lstat = FileStatus.lstat
  fun fstat (FD fd) = FileStatus.fstat fd

  fun chmod (path, mode) =
    onPath (fn path => (_import "chmod" : string * word32 -> int32;) (path, S.toC mode)) path
  fun fchmod (FD fd, mode) =
    Syscall.unit (fn () => (_import "fchmod" : int32 * word32 -> int32;) (fd, S.toC mode))
  fun chown (path, Uid uid, Gid gid) =
    onPath (fn path => (_import "chown" : string * word32 * word32 -> int32;) (path, uid, gid)) path
  fun fchown (FD fd, Uid uid, Gid gid) =
    Syscall.unit (fn () => (_import "fchown" : int32 * word32 * word32 -> int32;) (fd, uid, gid))
  fun ftruncate (FD fd, size) =
    Syscall.unit (fn () => (_import "ftruncate" : int32 * int64 -> int32;) (fd, size))

  (* A property without a limit gives -1 as a failure does, but leaves errno alone. *)
  fun property (name, query : int32 -> int64) : word64 option =
    let
      val key = Syscall.constant ("_PC_" ^ name)
      fun call () = ((_import "simile_clear_errno" : unit -> unit;) (); query key)
    in
      Syscall.attempt (~1,
                       call,
                       SOME o Numeric.resize,
                       fn SysError.Errno 0 => NONE | error => Syscall.fail error)
    end

  fun pathconf (path, name) =
    let
      val path = Syscall.string path
    in
      property (name, fn key => (_import "pathconf" : string * int32 -> int64;) (path, key))
    end
  fun fpathconf (FD fd, name) =
    property (name, fn key => (_import "fpathconf" : int32 * int32 -> int64;) (fd, key))
end
