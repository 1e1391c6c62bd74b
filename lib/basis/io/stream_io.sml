(* Makes buffered functional streams from readers and writers. The specification leaves out the
   slice structures, without which no writer can be called. *)
functor StreamIO
  (structure PrimIO : PRIM_IO
   structure Vector : MONO_VECTOR
   structure VectorSlice : MONO_VECTOR_SLICE
   structure Array : MONO_ARRAY
   structure ArraySlice : MONO_ARRAY_SLICE
   sharing type PrimIO.elem = Vector.elem = VectorSlice.elem = Array.elem = ArraySlice.elem
   sharing type PrimIO.vector = Vector.vector = VectorSlice.vector = Array.vector
     = ArraySlice.vector
   sharing type PrimIO.vector_slice = VectorSlice.slice = ArraySlice.vector_slice
   sharing type PrimIO.array = Array.array = ArraySlice.array
   sharing type PrimIO.array_slice = ArraySlice.slice
   val someElem : PrimIO.elem) :> STREAM_IO
  where type elem = PrimIO.elem
  where type vector = PrimIO.vector
  where type reader = PrimIO.reader
  where type writer = PrimIO.writer
  where type pos = PrimIO.pos =
  MakeStreamIO
    (structure PrimIO = PrimIO

     fun import v =
       Prim.freeze
         (Fill.generate (Prim.fromInt (Vector.length v), fn i => Vector.sub (v, Prim.toInt i)))

     fun export v =
       Vector.tabulate (Prim.toInt (Prim.length v), fn i => Prim.vectorGet (v, Prim.fromInt i))

     fun suffix (v, start) = VectorSlice.slice (v, start, NONE)
     fun isNewline _ = false
     val rewind = NONE

     type 'a origin = 'a
     fun originOf x = x
     val readerOf = originOf
     val writerOf = originOf)
