(* Access to sequences without bounds checks. *)
structure Unsafe =
struct
  structure Vector =
  struct
    fun sub (v, i) = Prim.vectorGet (v, Prim.fromInt i)
    fun create (_ : int, xs) = Build.fromList xs
  end

  structure Array =
  struct
    fun sub (a, i) = Prim.arrayGet (a, Prim.fromInt i)
    fun update (a, i, x) = Prim.set (a, Prim.fromInt i, x)
    fun create (n, x) = Fill.repeat (Prim.index n, x)
    fun alloc n = Prim.arrayNew (Prim.index n)

    (* The collector accepts an array as it is allocated, so there is nothing to undo. *)
    fun uninitIsNop (_ : 'a array) = true
    fun uninit (_ : 'a array, _ : int) = ()

    structure Raw :> UNSAFE_RAW_ARRAY =
    struct
      type 'a rawarr = 'a array
      val alloc = alloc
      fun toArray a = a
      val uninitIsNop = uninitIsNop
      val uninit = uninit
    end
  end

  structure BoolArray = UnsafeArray (type elem = bool)
  structure BoolVector = UnsafeVector (type elem = bool)
  structure CharArray = UnsafeArray (type elem = char)
  structure CharVector = UnsafeVector (type elem = char)
  structure IntArray = UnsafeArray (type elem = int)
  structure IntVector = UnsafeVector (type elem = int)
  structure Int8Array = UnsafeArray (type elem = int8)
  structure Int8Vector = UnsafeVector (type elem = int8)
  structure Int16Array = UnsafeArray (type elem = int16)
  structure Int16Vector = UnsafeVector (type elem = int16)
  structure Int32Array = UnsafeArray (type elem = int32)
  structure Int32Vector = UnsafeVector (type elem = int32)
  structure Int64Array = UnsafeArray (type elem = int64)
  structure Int64Vector = UnsafeVector (type elem = int64)
  structure IntInfArray = UnsafeArray (type elem = intinf)
  structure IntInfVector = UnsafeVector (type elem = intinf)
  structure LargeIntArray = UnsafeArray (type elem = intinf)
  structure LargeIntVector = UnsafeVector (type elem = intinf)
  structure WordArray = UnsafeArray (type elem = word)
  structure WordVector = UnsafeVector (type elem = word)
  structure Word8Array = UnsafeArray (type elem = word8)
  structure Word8Vector = UnsafeVector (type elem = word8)
  structure Word16Array = UnsafeArray (type elem = word16)
  structure Word16Vector = UnsafeVector (type elem = word16)
  structure Word32Array = UnsafeArray (type elem = word32)
  structure Word32Vector = UnsafeVector (type elem = word32)
  structure Word64Array = UnsafeArray (type elem = word64)
  structure Word64Vector = UnsafeVector (type elem = word64)
  structure LargeWordArray = UnsafeArray (type elem = word64)
  structure LargeWordVector = UnsafeVector (type elem = word64)
  structure RealArray = UnsafeArray (type elem = real)
  structure RealVector = UnsafeVector (type elem = real)
  structure Real32Array = UnsafeArray (type elem = real32)
  structure Real32Vector = UnsafeVector (type elem = real32)
  structure Real64Array = UnsafeArray (type elem = real64)
  structure Real64Vector = UnsafeVector (type elem = real64)
  structure LargeRealArray = UnsafeArray (type elem = real64)
  structure LargeRealVector = UnsafeVector (type elem = real64)

  structure Real64 =
  struct
    fun castFromWord w = (_prim "cast" : word64 -> real64;) w
    fun castToWord x = (_prim "cast" : real64 -> word64;) x
  end

  (* These keep their checks. *)
  structure PackWord16Big = PackWord16Big
  structure PackWord16Little = PackWord16Little
  structure PackWord32Big = PackWord32Big
  structure PackWord32Little = PackWord32Little
  structure PackWord64Big = PackWord64Big
  structure PackWord64Little = PackWord64Little
  structure PackRealBig = PackRealBig
  structure PackRealLittle = PackRealLittle
  structure PackReal32Big = PackReal32Big
  structure PackReal32Little = PackReal32Little
  structure PackReal64Big = PackReal64Big
  structure PackReal64Little = PackReal64Little

  fun cast (_ : 'a) : 'b = Unsupported.fail "Unsafe.cast"
end
