structure MLtonPlatform : MLTON_PLATFORM =
struct
  fun named table name =
    let
      fun same (_, s) = String.map Char.toLower s = String.map Char.toLower name
    in
      Option.map #1 (List.find same table)
    end
  fun nameIn table x = #2 (valOf (List.find (fn (y, _) => x = y) table))

  structure Arch =
  struct
    datatype t =
        Alpha
      | AMD64
      | ARM
      | ARM64
      | HPPA
      | IA64
      | LoongArch64
      | m68k
      | MIPS
      | MIPS64
      | PowerPC
      | PowerPC64
      | RISCV
      | RISCV64
      | S390
      | Sparc
      | Wasm32
      | X86

    val names =
      [(Alpha, "Alpha"),
       (AMD64, "AMD64"),
       (ARM, "ARM"),
       (ARM64, "ARM64"),
       (HPPA, "HPPA"),
       (IA64, "IA64"),
       (LoongArch64, "LoongArch64"),
       (m68k, "m68k"),
       (MIPS, "MIPS"),
       (MIPS64, "MIPS64"),
       (PowerPC, "PowerPC"),
       (PowerPC64, "PowerPC64"),
       (RISCV, "RISCV"),
       (RISCV64, "RISCV64"),
       (S390, "S390"),
       (Sparc, "Sparc"),
       (Wasm32, "Wasm32"),
       (X86, "X86")]

    fun fromString name = named names name
    fun toString arch = nameIn names arch
    val host =
      valOf (fromString (CString.toString ((_import "simile_architecture" : unit -> word64;) ())))
  end

  structure Format =
  struct
    datatype t = Archive | Executable | LibArchive | Library

    val names =
      [(Archive, "Archive"),
       (Executable, "Executable"),
       (LibArchive, "LibArchive"),
       (Library, "Library")]

    fun fromString name = named names name
    fun toString format = nameIn names format
    val host = Executable
  end

  structure OS =
  struct
    datatype t =
        AIX
      | Cygwin
      | Darwin
      | FreeBSD
      | Hurd
      | HPUX
      | Linux
      | MinGW
      | NetBSD
      | OpenBSD
      | Solaris
      | WASI

    val names =
      [(AIX, "AIX"),
       (Cygwin, "Cygwin"),
       (Darwin, "Darwin"),
       (FreeBSD, "FreeBSD"),
       (Hurd, "Hurd"),
       (HPUX, "HPUX"),
       (Linux, "Linux"),
       (MinGW, "MinGW"),
       (NetBSD, "NetBSD"),
       (OpenBSD, "OpenBSD"),
       (Solaris, "Solaris"),
       (WASI, "WASI")]

    fun fromString name = named names name
    fun toString os = nameIn names os
    val host =
      valOf (fromString (CString.toString ((_import "simile_operating_system" : unit -> word64;)
                                             ())))
  end
end
