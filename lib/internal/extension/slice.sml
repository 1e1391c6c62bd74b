functor SliceExtension
  (type 'a slice
   val length : 'a slice -> int
   val subslice : 'a slice * int * int option -> 'a slice
   val vector : 'a slice -> 'a vector) :
sig
  (* Drops this many elements from the start, or all if there are fewer. *)
  val triml : int -> 'elem slice -> 'elem slice
  (* Drops this many elements from the end, or all if there are fewer. *)
  val trimr : int -> 'elem slice -> 'elem slice
  (* Splits after this many elements. Raises `Subscript` if there are too few. *)
  val splitAt : 'elem slice * int -> 'elem slice * 'elem slice
  (* This many elements as a vector, and the rest; or `NONE` if there are too few. *)
  val getVec : 'elem slice * int -> ('elem vector * 'elem slice) option
end =
struct
  local
    fun trim keep k =
      if k < 0 then raise Subscript
      else fn slice => keep (slice, if k < length slice then k else length slice)
  in
    fun triml k = trim (fn (slice, k) => subslice (slice, k, NONE)) k
    fun trimr k = trim (fn (slice, k) => subslice (slice, 0, SOME (length slice - k))) k
  end

  fun splitAt (slice, i) = (subslice (slice, 0, SOME i), subslice (slice, i, NONE))

  fun getVec (slice, n) =
    if n > length slice then NONE
    else let val (front, rest) = splitAt (slice, n) in SOME (vector front, rest) end
end

structure VECTOR_SLICE'2015 = SliceExtension (VectorSlice)
structure ARRAY_SLICE'2015 = SliceExtension (ArraySlice)
structure MONO_VECTOR_SLICE'2015 = VECTOR_SLICE'2015
structure MONO_ARRAY_SLICE'2015 = ARRAY_SLICE'2015
