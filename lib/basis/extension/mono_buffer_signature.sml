(* Sequences that grow at the end, for building a string or a vector in pieces. *)
signature MONO_BUFFER =
sig
  (* A mutable sequence that grows as needed. *)
  type buf
  (* The type of the elements. *)
  type elem
  (* Sequences that never change, with access to any element in constant time. *)
  type vector
  (* A window on part of a vector. *)
  type slice
  (* Sequences of fixed length whose elements can be replaced. Each equals only itself. *)
  type array
  (* A window on part of an array. *)
  type array_slice

  (* The greatest length that can be asked for without raising `Size`. *)
  val maxLen : int
  (* Makes an empty buffer, with room for about this many elements. *)
  val new : int -> buf
  (* Copies the elements into a vector. *)
  val contents : buf -> vector
  (* Copies all of `src` into `dst` from index `di` on. Raises `Subscript` if it does not fit. *)
  val copy : {src : buf, dst : array, di : int} -> unit
  (* The number of elements. *)
  val length : buf -> int
  (* `sub (s, i)` is element `i`, counting from 0. Raises `Subscript` if there is none. *)
  val sub : buf * int -> elem
  (* Empties the buffer, and keeps its room. *)
  val clear : buf -> unit
  (* Empties the buffer, and gives back the room that it has gained. *)
  val reset : buf -> unit
  (* Makes room for this many more elements. *)
  val reserve : buf * int -> unit
  (* Adds one element at the end. *)
  val add1 : buf * elem -> unit
  (* Adds a vector's elements at the end. *)
  val addVec : buf * vector -> unit
  (* Adds the elements of a slice of a vector at the end. *)
  val addSlice : buf * slice -> unit
  (* Adds an array's elements at the end. *)
  val addArr : buf * array -> unit
  (* Adds the elements of a slice of an array at the end. *)
  val addArrSlice : buf * array_slice -> unit
end
