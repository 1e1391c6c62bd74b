(* Unbuffered reading, writing and locking through descriptors. *)
signature POSIX_IO =
sig
  (* The number by which a process knows an open file. *)
  eqtype file_desc
  (* The number of a process, or of a group of processes. *)
  eqtype pid

  (* Opens a pipe. What is written to `outfd` can be read from `infd`. *)
  val pipe : unit -> {infd : file_desc, outfd : file_desc}
  (* Another descriptor for the same open file, with the lowest free number. *)
  val dup : file_desc -> file_desc
  (* Makes `new` a descriptor for the same open file as `old`, and closes it first if need be. *)
  val dup2 : {old : file_desc, new : file_desc} -> unit
  (* Releases a descriptor. *)
  val close : file_desc -> unit
  (* Reads at most this many bytes. The result is empty at the end of the file. *)
  val readVec : file_desc * int -> word8 vector
  (* Reads into the slice, and tells how many bytes came. *)
  val readArr : file_desc * word8 ArraySlice.slice -> int
  (* Writes from a slice of a vector, and tells how many bytes went. *)
  val writeVec : file_desc * word8 VectorSlice.slice -> int
  (* Writes from a slice of an array, and tells how many bytes went. *)
  val writeArr : file_desc * word8 ArraySlice.slice -> int

  (* Where an offset counts from: the start, the current place or the end. *)
  datatype whence = SEEK_SET | SEEK_CUR | SEEK_END

  (* The options of one descriptor. *)
  structure FD :
    sig
      include BIT_FLAGS
      (* The descriptor is closed when the process becomes another program. *)
      val cloexec : flags
    end

  (* The options of an open file, which all its descriptors share. *)
  structure O :
    sig
      include BIT_FLAGS
      (* Every write goes to the end of the file. *)
      val append : flags
      (* Calls return at once where they would wait. *)
      val nonblock : flags
      (* A write returns only when its data is on the device. *)
      val sync : flags
    end

  (* Whether a file is open for reading, for writing, or for both. *)
  datatype open_mode = O_RDONLY | O_WRONLY | O_RDWR

  (* Like `dup`, but the new number is at least `base`. *)
  val dupfd : {old : file_desc, base : file_desc} -> file_desc
  (* A descriptor's own options. *)
  val getfd : file_desc -> FD.flags
  (* Sets a descriptor's own options. *)
  val setfd : file_desc * FD.flags -> unit
  (* An open file's options, and whether it is for reading or writing. *)
  val getfl : file_desc -> O.flags * open_mode
  (* Sets an open file's options. *)
  val setfl : file_desc * O.flags -> unit
  (* Moves to a place in the file, and gives its offset from the start. *)
  val lseek : file_desc * int64 * whence -> int64
  (* Waits until all that was written to the file is on its device. *)
  val fsync : file_desc -> unit

  (* A lock that readers share, a lock for one writer, or no lock. *)
  datatype lock_type = F_RDLCK | F_WRLCK | F_UNLCK

  (* Descriptions of locks on parts of files. *)
  structure FLock :
    sig
      (* A kind of lock, and the bytes that it covers. *)
      type flock
      (* Describes a lock. A `len` of 0 reaches to the end of the file. *)
      val flock :
        {ltype : lock_type, whence : whence, start : int64, len : int64, pid : pid option} -> flock
      (* The kind of lock. *)
      val ltype : flock -> lock_type
      (* Where `start` counts from. *)
      val whence : flock -> whence
      (* The offset of the first byte that is covered. *)
      val start : flock -> int64
      (* How many bytes are covered, or 0 for all the rest. *)
      val len : flock -> int64
      (* The process that holds the lock, if that is known. *)
      val pid : flock -> pid option
    end

  (* A lock that stands in the way of this one, or one of kind `F_UNLCK` if none does. *)
  val getlk : file_desc * FLock.flock -> FLock.flock
  (* Takes or releases a lock, and fails if another is in the way. *)
  val setlk : file_desc * FLock.flock -> FLock.flock
  (* Like `setlk`, but waits until the lock is free. *)
  val setlkw : file_desc * FLock.flock -> FLock.flock
  (* A reader of bytes from the descriptor, on which a stream can be built. *)
  val mkBinReader : {fd : file_desc, name : string, initBlkMode : bool} -> BinPrimIO.reader
  (* A reader of text from the descriptor, on which a stream can be built. *)
  val mkTextReader : {fd : file_desc, name : string, initBlkMode : bool} -> TextPrimIO.reader
  (* A writer of bytes to the descriptor, on which a stream can be built. *)
  val mkBinWriter :
    {fd : file_desc, name : string, appendMode : bool, initBlkMode : bool, chunkSize : int}
    -> BinPrimIO.writer
  (* A writer of text to the descriptor, on which a stream can be built. *)
  val mkTextWriter :
    {fd : file_desc, name : string, appendMode : bool, initBlkMode : bool, chunkSize : int}
    -> TextPrimIO.writer
end
