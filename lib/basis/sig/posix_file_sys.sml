(* Files, directories and their permissions, as Unix has them. *)
signature POSIX_FILE_SYS =
sig
  (* The number of a user. *)
  eqtype uid
  (* The number of a group of users. *)
  eqtype gid
  (* The number by which a process knows an open file. *)
  eqtype file_desc

  (* A descriptor's number. *)
  val fdToWord : file_desc -> word64
  (* The descriptor with this number. *)
  val wordToFD : word64 -> file_desc
  (* The descriptor in the form that `OS.IO` takes. *)
  val fdToIOD : file_desc -> Descriptor.iodesc
  (* The descriptor that an `OS.IO.iodesc` stands for, if any. *)
  val iodToFD : Descriptor.iodesc -> file_desc option

  (* A directory that is open for listing. *)
  type dirstream

  (* Opens a directory for listing. *)
  val opendir : string -> dirstream
  (* The next name in the directory, or `NONE` at the end. It skips "." and "..". *)
  val readdir : dirstream -> string option
  (* Starts the listing again. *)
  val rewinddir : dirstream -> unit
  (* Ends the listing, and releases the directory. *)
  val closedir : dirstream -> unit
  (* Changes the current directory. *)
  val chdir : string -> unit
  (* The absolute path of the current directory. *)
  val getcwd : unit -> string
  (* The descriptor of standard input, number 0. *)
  val stdin : file_desc
  (* The descriptor of standard output, number 1. *)
  val stdout : file_desc
  (* The descriptor of standard error, number 2. *)
  val stderr : file_desc

  (* The permissions of files. *)
  structure S :
    sig
      (* A set of permissions. *)
      eqtype mode
      include BIT_FLAGS where type flags = mode
      (* The owner may read, write and execute. *)
      val irwxu : mode
      (* The owner may read. *)
      val irusr : mode
      (* The owner may write. *)
      val iwusr : mode
      (* The owner may execute, or search a directory. *)
      val ixusr : mode
      (* The group may read, write and execute. *)
      val irwxg : mode
      (* The group may read. *)
      val irgrp : mode
      (* The group may write. *)
      val iwgrp : mode
      (* The group may execute, or search a directory. *)
      val ixgrp : mode
      (* Everyone else may read, write and execute. *)
      val irwxo : mode
      (* Everyone else may read. *)
      val iroth : mode
      (* Everyone else may write. *)
      val iwoth : mode
      (* Everyone else may execute, or search a directory. *)
      val ixoth : mode
      (* The program runs as the file's owner. *)
      val isuid : mode
      (* The program runs as the file's group. *)
      val isgid : mode
    end

  (* The options for opening a file. *)
  structure O :
    sig
      include BIT_FLAGS
      (* Every write goes to the end of the file. *)
      val append : flags
      (* Creating the file fails if it exists already. *)
      val excl : flags
      (* A terminal does not become the one that controls this process. *)
      val noctty : flags
      (* Calls return at once where they would wait. *)
      val nonblock : flags
      (* A write returns only when its data is on the device. *)
      val sync : flags
      (* The file is emptied as it is opened. *)
      val trunc : flags
    end

  (* Whether a file is open for reading, for writing, or for both. *)
  datatype open_mode = O_RDONLY | O_WRONLY | O_RDWR

  (* Opens a file that exists. *)
  val openf : string * open_mode * O.flags -> file_desc
  (* Opens a file, and creates it with these permissions if need be. *)
  val createf : string * open_mode * O.flags * S.mode -> file_desc
  (* Opens a file for writing, and empties it or creates it with these permissions. *)
  val creat : string * S.mode -> file_desc
  (* Sets the permissions that new files are denied, and gives the earlier setting. *)
  val umask : S.mode -> S.mode
  (* Gives the file `old` the further name `new`. *)
  val link : {old : string, new : string} -> unit
  (* Creates a directory with these permissions. *)
  val mkdir : string * S.mode -> unit
  (* Creates a named pipe with these permissions. *)
  val mkfifo : string * S.mode -> unit
  (* Removes one name of a file. The file goes when nothing names it or has it open. *)
  val unlink : string -> unit
  (* Deletes a directory, which must be empty. *)
  val rmdir : string -> unit
  (* Moves a file to a new name, and replaces any file that had it. *)
  val rename : {old : string, new : string} -> unit
  (* Creates a symbolic link called `new`, which leads to `old`. *)
  val symlink : {old : string, new : string} -> unit
  (* The path that a symbolic link holds. *)
  val readlink : string -> string

  (* The number of a device. *)
  eqtype dev

  (* The device with this number. *)
  val wordToDev : word64 -> dev
  (* A device's number. *)
  val devToWord : dev -> word64

  (* The number of a file on its device. *)
  eqtype ino

  (* The file number that this word holds. *)
  val wordToIno : word64 -> ino
  (* A file's number, as a word. *)
  val inoToWord : ino -> word64

  (* What the system records about a file. *)
  structure ST :
    sig
      (* The properties of one file, as they were when they were read. *)
      type stat
      (* Whether it is a directory. *)
      val isDir : stat -> bool
      (* Whether it is a device that works a character at a time. *)
      val isChr : stat -> bool
      (* Whether it is a device that works a block at a time. *)
      val isBlk : stat -> bool
      (* Whether it is an ordinary file. *)
      val isReg : stat -> bool
      (* Whether it is a pipe. *)
      val isFIFO : stat -> bool
      (* Whether it is a symbolic link. *)
      val isLink : stat -> bool
      (* Whether it is a socket. *)
      val isSock : stat -> bool
      (* Its permissions. *)
      val mode : stat -> S.mode
      (* Its number on its device. *)
      val ino : stat -> ino
      (* The device that holds it. *)
      val dev : stat -> dev
      (* How many names it has. *)
      val nlink : stat -> int
      (* Its owner. *)
      val uid : stat -> uid
      (* Its group. *)
      val gid : stat -> gid
      (* Its length in bytes. *)
      val size : stat -> int64
      (* When it was last read. *)
      val atime : stat -> Time.time
      (* When its contents last changed. *)
      val mtime : stat -> Time.time
      (* When its contents or its properties last changed. *)
      val ctime : stat -> Time.time
    end

  (* The properties of the file that a path leads to. *)
  val stat : string -> ST.stat
  (* Like `stat`, but describes a symbolic link itself. *)
  val lstat : string -> ST.stat
  (* The properties of an open file. *)
  val fstat : file_desc -> ST.stat

  (* A permission: to read, to write or to execute. *)
  datatype access_mode = A_READ | A_WRITE | A_EXEC

  (* Whether the file exists, and the user has all these permissions for it. *)
  val access : string * access_mode list -> bool
  (* Sets a file's permissions. *)
  val chmod : string * S.mode -> unit
  (* Sets an open file's permissions. *)
  val fchmod : file_desc * S.mode -> unit
  (* Sets a file's owner and group. *)
  val chown : string * uid * gid -> unit
  (* Sets an open file's owner and group. *)
  val fchown : file_desc * uid * gid -> unit
  (* Sets when a file was last read and changed. `NONE` means now. *)
  val utime : string * {actime : Time.time, modtime : Time.time} option -> unit
  (* Cuts or extends an open file to this many bytes. *)
  val ftruncate : file_desc * int64 -> unit
  (* A limit, such as "NAME_MAX", that applies at a path; or `NONE` if there is no bound. *)
  val pathconf : string * string -> word64 option
  (* Like `pathconf`, for an open file. *)
  val fpathconf : file_desc * string -> word64 option
end
