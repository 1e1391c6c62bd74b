functor MLtonIOFn (Files : DESCRIPTOR_STREAMS) : MLTON_IO =
struct
  open Files

  fun mkstemps {prefix, suffix} =
    let
      val pattern = prefix ^ "XXXXXX" ^ suffix
      val template = Build.arrayFromList (explode (Syscall.string pattern))
      val fd =
        Syscall.int32 (fn () =>
          (_import "mkstemps" : char array * int32 -> int32;)
            (template, Numeric.convert (Prim.length suffix)))
      val name = Build.extract (template, 0, Prim.length pattern)
    in
      (name, newOut (Descriptor.FD fd, name))
    end

  fun mkstemp prefix = mkstemps {prefix = prefix, suffix = ""}

  fun tempPrefix name =
    case OSProcess.getEnv "TMPDIR" of
      SOME directory => (if directory = "" then "/tmp" else directory) ^ "/" ^ name
    | NONE => "/tmp/" ^ name
end
