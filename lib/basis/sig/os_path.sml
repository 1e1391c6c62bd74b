(* Paths as text. Nothing here looks at the file system. An arc is one step of a path. *)
signature OS_PATH =
sig
  (* Raised for a path that does not suit the operation. *)
  exception Path
  (* Raised for an arc that could not be one, such as a name with a slash. *)
  exception InvalidArc

  (* The arc that leads up a level, "..". *)
  val parentArc : string
  (* The arc that stays where it is, ".". *)
  val currentArc : string
  (* Splits a path into its arcs, and tells whether it is absolute. *)
  val fromString : string -> {isAbs : bool, vol : string, arcs : string list}
  (* Joins arcs into a path. It undoes `fromString`. *)
  val toString : {isAbs : bool, vol : string, arcs : string list} -> string
  (* Whether a path can have this volume. On Unix only the empty one will do. *)
  val validVolume : {isAbs : bool, vol : string} -> bool
  (* The path's volume, which is always empty on Unix. *)
  val getVolume : string -> string
  (* The path of the directory above. *)
  val getParent : string -> string
  (* Splits a path just before its last arc. *)
  val splitDirFile : string -> {dir : string, file : string}
  (* Adds one arc to a directory's path. *)
  val joinDirFile : {dir : string, file : string} -> string
  (* The path without its last arc. *)
  val dir : string -> string
  (* The path's last arc. *)
  val file : string -> string
  (* Splits a path at the dot before its extension, if it has one. *)
  val splitBaseExt : string -> {base : string, ext : string option}
  (* Adds a dot and an extension to a path, if one is given. *)
  val joinBaseExt : {base : string, ext : string option} -> string
  (* The path without its extension. *)
  val base : string -> string
  (* The path's extension, without the dot, if it has one. *)
  val ext : string -> string option
  (* Removes the empty arcs, and each "." and ".." that it can. *)
  val mkCanonical : string -> string
  (* Whether `mkCanonical` would leave the path as it is. *)
  val isCanonical : string -> bool
  (* Where `path` leads from the absolute path `relativeTo`. *)
  val mkAbsolute : {path : string, relativeTo : string} -> string
  (* The path that leads from the absolute path `relativeTo` to `path`. *)
  val mkRelative : {path : string, relativeTo : string} -> string
  (* Whether the path starts at the root. *)
  val isAbsolute : string -> bool
  (* Whether the path starts at the current directory. *)
  val isRelative : string -> bool
  (* Whether the path is just the root. *)
  val isRoot : string -> bool
  (* Follows the first path by the second. Raises `Path` if the second is absolute. *)
  val concat : string * string -> string
  (* Turns a Unix path into this system's form. *)
  val fromUnixPath : string -> string
  (* Turns a path of this system into Unix's form. *)
  val toUnixPath : string -> string
end
