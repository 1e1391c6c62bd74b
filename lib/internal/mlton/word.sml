functor MLtonWordFn (type t) : MLTON_WORD =
struct
  open Bits
  type t = t

  fun width (w : t) : word64 = Numeric.resize (Numeric.widthOf w)
  fun count (w, n : word) : word64 = Numeric.resize n mod width w

  fun rol (w, n) = orb (<< (w, count (w, n)), >> (w, width w - count (w, n)))
  fun ror (w, n) = orb (>> (w, count (w, n)), << (w, width w - count (w, n)))

  val bswap = Packing.reverseBytes
end

structure MLtonWord = MLtonWordFn (type t = word)
structure MLtonWord8 = MLtonWordFn (type t = word8)
structure MLtonWord16 = MLtonWordFn (type t = word16)
structure MLtonWord32 = MLtonWordFn (type t = word32)
structure MLtonWord64 = MLtonWordFn (type t = word64)
