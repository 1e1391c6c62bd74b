structure MLtonRlimit :> MLTON_RLIMIT =
struct
  structure RLim =
  struct
    type t = word64
    fun castFromSysWord (w : t) = w
    val castToSysWord = castFromSysWord
  end

  val infinity : word64 = 0wxFFFFFFFFFFFFFFFF

  (* The name of the resource's C macro. *)
  type t = string

  val coreFileSize = "RLIMIT_CORE"
  val cpuTime = "RLIMIT_CPU"
  val dataSize = "RLIMIT_DATA"
  val fileSize = "RLIMIT_FSIZE"
  val lockedInMemorySize = "RLIMIT_MEMLOCK"
  val numFiles = "RLIMIT_NOFILE"
  val numProcesses = "RLIMIT_NPROC"
  val residentSetSize = "RLIMIT_RSS"
  val stackSize = "RLIMIT_STACK"
  val virtualMemorySize = "RLIMIT_AS"

  fun get resource =
    let
      val limits = Prim.arrayNew 2
    in
      Syscall.unit (fn () =>
        (_import "simile_get_limit" : int32 * word64 array -> int32;)
          (Syscall.constant resource, limits));
      {soft = Prim.arrayGet (limits, 0), hard = Prim.arrayGet (limits, 1)}
    end

  fun set (resource, {soft, hard}) =
    Syscall.unit (fn () =>
      (_import "simile_set_limit" : int32 * word64 * word64 -> int32;)
        (Syscall.constant resource, soft, hard))
end
