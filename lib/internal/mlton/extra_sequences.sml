(* The sequences of $(SML_LIB)/basis/build/sources.mlb, which have the members that MLton's own
   library uses. That file binds each `ExtraName` here as `Name`. *)
structure ExtraArraySlice =
struct
  open ArraySlice

  val unsafeSub = sub
  val unsafeUpdate = update
  val unsafeSlice = slice
  val unsafeSubslice = subslice
  val unsafeCopy = copy
  val unsafeCopyVec = copyVec
  fun toList s = foldr op:: [] s
end

structure ExtraVectorSlice =
struct
  open VectorSlice

  val unsafeSub = sub
  val unsafeSlice = slice
  val unsafeSubslice = subslice
  val copy = ArraySlice.copyVec
  val unsafeCopy = copy
  fun toList s = foldr op:: [] s
end

structure ExtraArray =
struct
  open Array
  structure ArraySlice = ExtraArraySlice

  val alloc = Unsafe.Array.alloc
  val unsafeAlloc = alloc
  val unsafeArray = array
  val unsafeSub = Unsafe.Array.sub
  val unsafeUpdate = Unsafe.Array.update
  val unsafeCopy = copy
  val unsafeCopyVec = copyVec

  val uninitIsNop = Unsafe.Array.uninitIsNop
  val unsafeUninit = Unsafe.Array.uninit
  fun uninit (a : 'a array, i) = Prim.checkIndex (Prim.index i, Prim.length a)

  val toList = ARRAY'2015.toList
  fun concat arrays = ARRAY'2015.fromVector (Vector.concat (List.map vector arrays))
  fun duplicate a = tabulate (length a, fn i => unsafeSub (a, i))
  val unfoldi = MLtonArray.unfoldi
  fun unfold (n, seed, f) = unfoldi (n, seed, fn (_, state) => f state)
end

structure ExtraVector =
struct
  open Vector
  structure VectorSlice = ExtraVectorSlice

  val unsafeFromArray = Prim.freeze
  val unsafeSub = Unsafe.Vector.sub
  val copy = Array.copyVec
  val unsafeCopy = copy

  val toList = Build.toList
  val append = Build.append
  fun duplicate (v : 'a vector) = v
  fun vector (n, x) = tabulate (n, fn _ => x)
  val create = MLtonVector.create
  val unfoldi = MLtonVector.unfoldi
  fun unfold (n, seed, f) = unfoldi (n, seed, fn (_, state) => f state)
end

functor ExtraMonoArray (type elem) =
struct
  structure Standard = MonoArray (type elem = elem)
  structure Extra :
  sig
    val alloc : int -> elem array
    val unsafeAlloc : int -> elem array
    val unsafeSub : elem array * int -> elem
    val unsafeUpdate : elem array * int * elem -> unit
    val uninitIsNop : elem array -> bool
    val uninit : elem array * int -> unit
    val unsafeUninit : elem array * int -> unit
    val toList : elem array -> elem list
    val concat : elem array list -> elem array
    val duplicate : elem array -> elem array
    val unfoldi : int * 'a * (int * 'a -> elem * 'a) -> elem array * 'a
  end =
    ExtraArray
  open Standard Extra

  fun fromPoly (a : array) = a
  val toPoly = fromPoly
end

functor ExtraMonoVector (type elem) =
struct
  structure Standard = MonoVector (type elem = elem)
  structure Extra :
  sig
    val unsafeFromArray : elem array -> elem vector
    val unsafeSub : elem vector * int -> elem
    val toList : elem vector -> elem list
    val append : elem vector * elem vector -> elem vector
    val duplicate : elem vector -> elem vector
    val vector : int * elem -> elem vector
    val unfoldi : int * 'a * (int * 'a -> elem * 'a) -> elem vector * 'a
  end =
    ExtraVector
  open Standard Extra
  type array = elem array

  fun fromPoly (v : vector) = v
  val toPoly = fromPoly
end

structure ExtraBoolArray = ExtraMonoArray (type elem = bool)
structure ExtraBoolVector = ExtraMonoVector (type elem = bool)
structure ExtraCharArray = ExtraMonoArray (type elem = char)
structure ExtraCharVector = ExtraMonoVector (type elem = char)
structure ExtraIntArray = ExtraMonoArray (type elem = int)
structure ExtraIntVector = ExtraMonoVector (type elem = int)
structure ExtraInt8Array = ExtraMonoArray (type elem = int8)
structure ExtraInt8Vector = ExtraMonoVector (type elem = int8)
structure ExtraInt16Array = ExtraMonoArray (type elem = int16)
structure ExtraInt16Vector = ExtraMonoVector (type elem = int16)
structure ExtraInt32Array = ExtraMonoArray (type elem = int32)
structure ExtraInt32Vector = ExtraMonoVector (type elem = int32)
structure ExtraInt64Array = ExtraMonoArray (type elem = int64)
structure ExtraInt64Vector = ExtraMonoVector (type elem = int64)
structure ExtraRealArray = ExtraMonoArray (type elem = real)
structure ExtraRealVector = ExtraMonoVector (type elem = real)
structure ExtraReal32Array = ExtraMonoArray (type elem = real32)
structure ExtraReal32Vector = ExtraMonoVector (type elem = real32)
structure ExtraReal64Array = ExtraMonoArray (type elem = real64)
structure ExtraReal64Vector = ExtraMonoVector (type elem = real64)
structure ExtraWordArray = ExtraMonoArray (type elem = word)
structure ExtraWordVector = ExtraMonoVector (type elem = word)
structure ExtraWord8Array = ExtraMonoArray (type elem = word8)
structure ExtraWord8Vector = ExtraMonoVector (type elem = word8)
structure ExtraWord16Array = ExtraMonoArray (type elem = word16)
structure ExtraWord16Vector = ExtraMonoVector (type elem = word16)
structure ExtraWord32Array = ExtraMonoArray (type elem = word32)
structure ExtraWord32Vector = ExtraMonoVector (type elem = word32)
structure ExtraWord64Array = ExtraMonoArray (type elem = word64)
structure ExtraWord64Vector = ExtraMonoVector (type elem = word64)
