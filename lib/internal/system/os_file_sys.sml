structure OSFileSys : OS_FILE_SYS =
struct
  open PathCalls

  (* The address of a DIR, or null once it is closed. *)
  datatype dirstream = Dir of word64 ref

  fun openDir path =
    let
      val path = Syscall.string path
    in
      Dir (ref (Syscall.address (fn () => (_import "opendir" : string -> word64;) path)))
    end

  fun stillOpen (Dir dir) = if !dir = 0w0 then Syscall.fail (Syscall.error "badf") else !dir

  fun readDir stream =
    let
      val name = ref 0w0
    in
      Syscall.unit (fn () =>
        (_import "simile_read_directory" : word64 * word64 ref -> int32;) (stillOpen stream, name));
      case Native.optionalString (!name) of
        SOME "." => readDir stream
      | SOME ".." => readDir stream
      | entry => entry
    end

  fun rewindDir stream = (_import "rewinddir" : word64 -> unit;) (stillOpen stream)

  fun closeDir (Dir dir) =
    case !dir of
      0w0 => ()
    | address => (dir := 0w0; ignore ((_import "closedir" : word64 -> int32;) address))

  fun chDir path = onPath (_import "chdir" : string -> int32;) path
  fun rmDir path = onPath (_import "rmdir" : string -> int32;) path
  fun remove path = onPath (_import "unlink" : string -> int32;) path
  fun rename paths = onPaths (_import "rename" : string * string -> int32;) paths

  fun mkDir path = makeDirectory (path, 0wx1FF (* rwxrwxrwx *))

  fun getDir () =
    Native.ownedString
      (Syscall.address (fn () => (_import "getcwd" : word64 * int64 -> word64;) (0w0, 0)))

  fun isDir path = FileStatus.isDir (FileStatus.stat path)
  fun isLink path = FileStatus.isLink (FileStatus.lstat path)
  fun modTime path = FileStatus.mtime (FileStatus.stat path)
  fun fileSize path = FileStatus.size (FileStatus.stat path)

  fun readLink path =
    let
      val path = Syscall.string path
      val room = Numeric.convert (Syscall.constant "PATH_MAX")
      val a = Prim.arrayNew room
      fun call () = (_import "readlink" : string * char array * int64 -> int64;) (path, a, room)
    in
      Descriptor.filled (a, Syscall.int64 call)
    end

  fun fullPath path =
    let
      val path = Syscall.string (if path = "" then "." else path)
    in
      Native.ownedString
        (Syscall.address (fn () => (_import "realpath" : string * word64 -> word64;) (path, 0w0)))
    end

  fun realPath path =
    if OSPath.isAbsolute path then fullPath path
    else OSPath.mkRelative {path = fullPath path, relativeTo = fullPath (getDir ())}

  fun setTime (path, SOME t) = setTimes (path, SOME {actime = t, modtime = t})
    | setTime (path, NONE) = setTimes (path, NONE)

  datatype access_mode = A_READ | A_WRITE | A_EXEC

  fun access (path, modes) =
    let
      fun bit A_READ = Syscall.constant "R_OK"
        | bit A_WRITE = Syscall.constant "W_OK"
        | bit A_EXEC = Syscall.constant "X_OK"
      val wanted = foldl Native.orb (Syscall.constant "F_OK") (map bit modes)
      val path = Syscall.string path
    in
      Syscall.int32 (fn () => (_import "simile_access" : string * int32 -> int32;) (path, wanted))
      = 1
    end

  fun tmpName () =
    let
      val directory =
        case OSProcess.getEnv "TMPDIR" of
          SOME dir => dir
        | NONE => ""
      val pattern = (if OSPath.isAbsolute directory then directory else "/tmp") ^ "/fileXXXXXX"
      val name = Build.arrayFromList (explode (CString.fromString pattern))
    in
      Descriptor.close (Syscall.int32 (fn () => (_import "mkstemp" : char array -> int32;) name));
      Build.extract (name, 0, Prim.length pattern)
    end

  datatype file_id = Id of {device : word64, inode : word64}

  fun fileId path =
    let
      val status = FileStatus.stat path
    in
      Id {device = FileStatus.device status, inode = FileStatus.inode status}
    end

  fun hash (Id {device, inode}) = Native.hash (device * 0wx10001 + inode)

  fun compare (Id a, Id b) =
    if #device a = #device b then Native.compare (#inode a, #inode b)
    else Native.compare (#device a, #device b)
end
