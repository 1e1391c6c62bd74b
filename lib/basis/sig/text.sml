(* The structures for one type of character, with their types shared. *)
signature TEXT =
sig
  (* The characters. *)
  structure Char : CHAR
  (* Strings of them. *)
  structure String : STRING
  (* Parts of those strings. *)
  structure Substring : SUBSTRING
  (* The strings, seen as vectors. *)
  structure CharVector : MONO_VECTOR
  (* Mutable arrays of the characters. *)
  structure CharArray : MONO_ARRAY
  (* Parts of the vectors. *)
  structure CharVectorSlice : MONO_VECTOR_SLICE
  (* Parts of the arrays. *)
  structure CharArraySlice : MONO_ARRAY_SLICE

  sharing type Char.char = String.char = Substring.char = CharVector.elem = CharArray.elem
    = CharVectorSlice.elem = CharArraySlice.elem
  sharing type Char.string = String.string = Substring.string = CharVector.vector = CharArray.vector
    = CharVectorSlice.vector = CharArraySlice.vector
  sharing type CharArray.array = CharArraySlice.array
  sharing type CharVectorSlice.slice = CharArraySlice.vector_slice
end
