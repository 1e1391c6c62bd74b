structure MLtonPointer :> MLTON_POINTER =
struct
  type t = word64

  val null : t = 0w0
  val sizeofPointer : word = 0w8

  (* An offset is signed, so that `add` undoes `diff` even if a word is narrower than a pointer. *)
  fun offset (n : word) : t = Numeric.resize ((_prim "resize_signed" : word -> int64;) n)
  fun add (p : t, n) = p + offset n
  fun sub (p : t, n) = p - offset n
  fun diff (p : t, q) : word = Numeric.resize (p - q)
  fun compare (p : t, q) = Numeric.Operators.compare (p, q)

  fun get size (p, i) : 'a = (_prim "peek" : t * int64 -> 'a;) (p, Prim.fromInt i * size)
  fun set size (p, i, x : 'a) =
    (_prim "poke" : t * int64 * 'a -> unit;) (p, Prim.fromInt i * size, x)

  fun getInt8 place = get 1 place
  fun setInt8 change = set 1 change
  fun getInt16 place = get 2 place
  fun setInt16 change = set 2 change
  fun getInt32 place = get 4 place
  fun setInt32 change = set 4 change
  fun getInt64 place = get 8 place
  fun setInt64 change = set 8 change
  fun getWord8 place = get 1 place
  fun setWord8 change = set 1 change
  fun getWord16 place = get 2 place
  fun setWord16 change = set 2 change
  fun getWord32 place = get 4 place
  fun setWord32 change = set 4 change
  fun getWord64 place = get 8 place
  fun setWord64 change = set 8 change
  fun getReal32 place = get 4 place
  fun setReal32 change = set 4 change
  fun getReal64 place = get 8 place
  fun setReal64 change = set 8 change
  fun getPointer place = get 8 place
  fun setPointer change = set 8 change
end
