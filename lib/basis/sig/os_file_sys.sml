(* Directories, and the properties of files. A failure raises `OS.SysErr`. *)
signature OS_FILE_SYS =
sig
  (* A directory that is open for listing. *)
  type dirstream

  (* Opens a directory for listing. *)
  val openDir : string -> dirstream
  (* The next name in the directory, or `NONE` at the end. It skips "." and "..". *)
  val readDir : dirstream -> string option
  (* Starts the listing again. *)
  val rewindDir : dirstream -> unit
  (* Ends the listing, and releases the directory. *)
  val closeDir : dirstream -> unit
  (* Changes the current directory. *)
  val chDir : string -> unit
  (* The absolute path of the current directory. *)
  val getDir : unit -> string
  (* Creates a directory, whose parent must exist. *)
  val mkDir : string -> unit
  (* Deletes a directory, which must be empty. *)
  val rmDir : string -> unit
  (* Whether the path leads to a directory. *)
  val isDir : string -> bool
  (* Whether the path names a symbolic link. *)
  val isLink : string -> bool
  (* The path that a symbolic link holds. *)
  val readLink : string -> string
  (* The absolute path of a file that exists, with every symbolic link followed. *)
  val fullPath : string -> string
  (* Like `fullPath`, but a relative path stays relative. *)
  val realPath : string -> string
  (* When the file's contents last changed. *)
  val modTime : string -> Time.time
  (* The file's length in bytes. *)
  val fileSize : string -> int64
  (* Sets when the file was last read and changed. `NONE` means now. *)
  val setTime : string * Time.time option -> unit
  (* Deletes a file that is not a directory. *)
  val remove : string -> unit
  (* Moves a file to a new name, and replaces any file that had it. *)
  val rename : {old : string, new : string} -> unit

  (* A permission: to read, to write or to execute. *)
  datatype access_mode = A_READ | A_WRITE | A_EXEC

  (* Whether the file exists, and the user has all these permissions for it. *)
  val access : string * access_mode list -> bool
  (* Creates an empty file under a new name, and gives its path. *)
  val tmpName : unit -> string

  (* What identifies a file, by whichever path it is reached. *)
  eqtype file_id

  (* The identity of the file that the path leads to. *)
  val fileId : string -> file_id
  (* A number for the identity, for use in hash tables. *)
  val hash : file_id -> word
  (* An order on identities, for use in search trees. *)
  val compare : file_id * file_id -> order
end
