(* System calls on paths, for OS.FileSys and Posix.FileSys. *)
structure PathCalls =
struct
  fun onPath (call : string -> int32) path =
    let val path = Syscall.string path in Syscall.unit (fn () => call path) end

  fun onPaths (call : string * string -> int32) {old, new} =
    let val new = Syscall.string new in onPath (fn old => call (old, new)) old end

  fun makeDirectory (path, mode) =
    onPath (fn path => (_import "mkdir" : string * word32 -> int32;) (path, mode)) path

  (* NONE stands for the present. *)
  fun setTimes (path, times) =
    let
      val now = (0, Numeric.convert (Syscall.constant "UTIME_NOW"))
      val ((accessed, accessedNanos), (modified, modifiedNanos)) =
        case times of
          SOME {actime, modtime} => (SystemTime.toParts actime, SystemTime.toParts modtime)
        | NONE => (now, now)
      fun call path =
        (_import "simile_set_file_times" : string * int64 * int64 * int64 * int64 -> int32;)
          (path, accessed, accessedNanos, modified, modifiedNanos)
    in
      onPath call path
    end
end
