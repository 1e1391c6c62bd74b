structure MLton =
struct
  val isMLton = false
  val debug = _command_line_const "MLton.debug" : bool = false;
  val safe = _command_line_const "MLton.safe" : bool = true;

  fun eq (x : 'a, y) = (_prim "same" : 'a * 'a -> bool;) (x, y)
  fun equal (x : 'a, y) = (_prim "equal" : 'a * 'a -> bool;) (x, y)
  fun hash _ : word32 = Unsupported.fail "MLton.hash"

  (* Sharing is a way to save memory that a program may not rely on. *)
  fun share _ = ()
  fun shareAll () = ()

  fun size x : intinf =
    Numeric.convert ((_import "simile_reachable_bytes" : object -> int64;) (Object.from (ref x)))
  val sizeAll = size

  structure Array = MLtonArray
  structure BinIO = MLtonBinIO
  structure CharArray = MLtonCharArray
  structure CharVector = MLtonCharVector
  structure Cont = MLtonCont
  structure Exn = MLtonExn
  structure Finalizable = MLtonFinalizable
  structure GC = MLtonGC
  structure IntInf = MLtonIntInf
  structure Itimer = MLtonItimer
  structure LargeReal = MLtonReal64
  structure LargeWord = MLtonWord64
  structure Platform = MLtonPlatform
  structure Pointer = MLtonPointer
  structure ProcEnv = MLtonProcEnv
  structure Process = MLtonProcess
  structure Profile = MLtonProfile
  structure Random = MLtonRandom
  structure Real = MLtonReal64
  structure Real32 = MLtonReal32
  structure Real64 = MLtonReal64
  structure Rlimit = MLtonRlimit
  structure Rusage = MLtonRusage
  structure Signal = MLtonSignal
  structure TextIO = MLtonTextIO
  structure Thread = MLtonThread
  structure Vector = MLtonVector
  structure Weak = MLtonWeak
  structure Word = MLtonWord
  structure Word8 = MLtonWord8
  structure Word16 = MLtonWord16
  structure Word32 = MLtonWord32
  structure Word64 = MLtonWord64
  structure Word8Array = MLtonWord8Array
  structure Word8Vector = MLtonWord8Vector
  structure World = MLtonWorld
end
