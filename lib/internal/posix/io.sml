structure PosixIO =
struct
  datatype file_desc = datatype Descriptor.file_desc
  datatype pid = datatype PosixProcess.pid
  datatype open_mode = datatype FileFlags.open_mode

  structure FD = FileFlags.FD
  structure O = FileFlags.O

  fun pipe () =
    let
      val ends = Prim.arrayNew 2
    in
      Syscall.unit (fn () => (_import "pipe" : int32 array -> int32;) ends);
      {infd = FD (Prim.arrayGet (ends, 0)), outfd = FD (Prim.arrayGet (ends, 1))}
    end

  fun dup (FD fd) = FD (Syscall.int32 (fn () => (_import "dup" : int32 -> int32;) fd))
  fun dup2 {old = FD old, new = FD new} =
    Syscall.unit (fn () => (_import "dup2" : int32 * int32 -> int32;) (old, new))
  fun close (FD fd) = Descriptor.close fd
  fun fsync (FD fd) = Syscall.unit (fn () => (_import "fsync" : int32 -> int32;) fd)

  fun readVec (FD fd, n) : word8 vector =
    let
      val a = Prim.arrayNew (Prim.index n)
    in
      Descriptor.filled (a, Syscall.int64 (Descriptor.read (fd, Extent.whole a, true)))
    end

  fun count transfer = Prim.toInt (Syscall.int64 transfer)
  fun readArr (FD fd, slice) = count (Descriptor.read (fd, Extent.ofArraySlice slice, true))
  fun writeVec (FD fd, slice) = count (Descriptor.write (fd, Extent.ofVectorSlice slice, true))
  fun writeArr (FD fd, slice) = count (Descriptor.write (fd, Extent.ofArraySlice slice, true))

  fun control (FD fd, command, argument) =
    let
      val command = Syscall.constant command
    in
      Syscall.int32 (fn () =>
        (_import "simile_fcntl" : int32 * int32 * int32 -> int32;) (fd, command, argument))
    end

  fun dupfd {old, base = FD base} = FD (control (old, "F_DUPFD", base))
  fun getfd fd = FD.fromC (control (fd, "F_GETFD", 0))
  fun setfd (fd, flags) = ignore (control (fd, "F_SETFD", FD.toC flags))
  fun setfl (fd, flags) = ignore (control (fd, "F_SETFL", O.toC flags))

  (* The one of `choices` that `toC` takes to `value`. *)
  fun decode (choices, toC, value : int32) = valOf (List.find (fn x => toC x = value) choices)

  fun getfl fd =
    let
      val bits = control (fd, "F_GETFL", 0)
      val mode = Native.andb (bits, Syscall.constant "O_ACCMODE")
    in
      (O.fromC (bits - mode), decode ([O_RDONLY, O_WRONLY, O_RDWR], FileFlags.openModeToC, mode))
    end

  datatype whence = SEEK_SET | SEEK_CUR | SEEK_END

  fun whenceToC SEEK_SET = Syscall.constant "SEEK_SET"
    | whenceToC SEEK_CUR = Syscall.constant "SEEK_CUR"
    | whenceToC SEEK_END = Syscall.constant "SEEK_END"

  fun lseek (FD fd, offset, whence) = Descriptor.seek (fd, offset, whenceToC whence)

  datatype lock_type = F_RDLCK | F_WRLCK | F_UNLCK

  fun lockTypeToC F_RDLCK = Syscall.constant "F_RDLCK"
    | lockTypeToC F_WRLCK = Syscall.constant "F_WRLCK"
    | lockTypeToC F_UNLCK = Syscall.constant "F_UNLCK"

  structure FLock =
  struct
    datatype flock =
      Lock of {ltype : lock_type, whence : whence, start : int64, len : int64, pid : pid option}

    val flock = Lock
    fun ltype (Lock lock) = #ltype lock
    fun whence (Lock lock) = #whence lock
    fun start (Lock lock) = #start lock
    fun len (Lock lock) = #len lock
    fun pid (Lock lock) = #pid lock
  end

  fun lockWith command (FD fd, FLock.Lock {ltype, whence, start, len, ...}) =
    let
      val command = Syscall.constant command
      val a =
        Build.arrayFromList [Numeric.convert (lockTypeToC ltype),
                             Numeric.convert (whenceToC whence),
                             start,
                             len,
                             0]
    in
      Syscall.unit (fn () =>
        (_import "simile_lock_file" : int32 * int32 * int64 array -> int32;) (fd, command, a));
      FLock.Lock
        {ltype = decode ([F_RDLCK, F_WRLCK, F_UNLCK], lockTypeToC, Native.field (a, 0)),
         whence = decode ([SEEK_SET, SEEK_CUR, SEEK_END], whenceToC, Native.field (a, 1)),
         start = Native.field (a, 2),
         len = Native.field (a, 3),
         pid =
           case Native.field (a, 4) of
             0 => NONE
           | pid => SOME (Pid pid)}
    end

  fun getlk arguments = lockWith "F_GETLK" arguments
  fun setlk arguments = lockWith "F_SETLK" arguments
  fun setlkw arguments = lockWith "F_SETLKW" arguments

  (* Readers and writers work in either blocking mode, and ask the system for their position. *)
  fun reader {fd = FD fd, name, initBlkMode = _ : bool} =
    FilePrimIO.reader (OpenFile.fromDescriptor (fd, name))
  fun writer {fd = FD fd, name, appendMode = _ : bool, initBlkMode = _ : bool, chunkSize} =
    FilePrimIO.writer (OpenFile.fromDescriptor (fd, name), chunkSize)

  fun mkBinReader file = BinPrimIO.RD (reader file)
  fun mkTextReader file = TextPrimIO.RD (reader file)
  fun mkBinWriter file = BinPrimIO.WR (writer file)
  fun mkTextWriter file = TextPrimIO.WR (writer file)
end
