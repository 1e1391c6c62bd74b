(* Makes the types of readers and writers for any kind of element. *)
functor PrimIO
  (structure Vector : MONO_VECTOR
   structure VectorSlice : MONO_VECTOR_SLICE
   structure Array : MONO_ARRAY
   structure ArraySlice : MONO_ARRAY_SLICE
   sharing type Vector.elem = VectorSlice.elem = Array.elem = ArraySlice.elem
   sharing type Vector.vector = VectorSlice.vector = Array.vector = ArraySlice.vector
   sharing type VectorSlice.slice = ArraySlice.vector_slice
   sharing type Array.array = ArraySlice.array
   val someElem : Vector.elem
   eqtype pos
   val compare : pos * pos -> order) : PRIM_IO =
  MakePrimIO
    (type elem = Vector.elem
     type vector = Vector.vector
     type vector_slice = VectorSlice.slice
     type array = Array.array
     type array_slice = ArraySlice.slice
     type pos = pos

     val compare = compare
     val length = Vector.length
     fun extract (v, start, count) = VectorSlice.vector (VectorSlice.slice (v, start, SOME count))
     fun empty () = Vector.fromList []
     val vectorSliceLength = VectorSlice.length
     val arraySliceLength = ArraySlice.length
     fun newBuffer n = ArraySlice.full (Array.array (n, someElem))
     fun prefix (slice, n) = ArraySlice.vector (ArraySlice.subslice (slice, 0, SOME n))

     fun copyInto (slice, v) =
       let
         val (a, start, _) = ArraySlice.base (ArraySlice.subslice (slice, 0, SOME (length v)))
       in
         Array.copyVec {src = v, dst = a, di = start}
       end

     fun toVectorSlice slice = VectorSlice.full (ArraySlice.vector slice)

     fun toArraySlice slice =
       ArraySlice.full
         (Array.tabulate (VectorSlice.length slice, fn i => VectorSlice.sub (slice, i))))
