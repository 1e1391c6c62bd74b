(* Parts of arrays of one type of element. *)
signature MONO_ARRAY_SLICE =
sig
  (* The type of the elements. *)
  type elem
  (* Sequences of fixed length whose elements can be replaced. Each equals only itself. *)
  type array
  (* A window on part of a sequence. It shares the elements, and copies none. *)
  type slice
  (* Sequences that never change, with access to any element in constant time. *)
  type vector
  (* A window on part of a vector. *)
  type vector_slice

  (* The number of elements. *)
  val length : slice -> int
  (* `sub (s, i)` is element `i`, counting from 0. Raises `Subscript` if there is none. *)
  val sub : slice * int -> elem
  (* The slice that covers the whole sequence. *)
  val full : array -> slice
  (* `slice (s, i, SOME n)` covers `n` elements from index `i`, and `NONE` all the rest. *)
  val slice : array * int * int option -> slice
  (* Like `slice`, but takes part of a slice, and counts from its start. *)
  val subslice : slice * int * int option -> slice
  (* The underlying sequence, the index at which the slice starts, and its length. *)
  val base : slice -> array * int * int
  (* Copies the elements into a vector. *)
  val vector : slice -> vector
  (* Whether there are no elements. *)
  val isEmpty : slice -> bool
  (* The first element and the rest, or `NONE` if there are no elements. *)
  val getItem : slice -> (elem * slice) option
  (* `update (s, i, x)` stores `x` as element `i`. Raises `Subscript` if there is none. *)
  val update : slice * int * elem -> unit
  (* Copies all of `src` into `dst` from index `di` on. Raises `Subscript` if it does not fit. *)
  val copy : {src : slice, dst : array, di : int} -> unit
  (* Like `copy`, but the elements come from a slice of a vector. *)
  val copyVec : {src : vector_slice, dst : array, di : int} -> unit
  (* Like `modify`, but the function also gets each index. *)
  val modifyi : (int * elem -> elem) -> slice -> unit
  (* Replaces each element by the function's result for it, first to last. *)
  val modify : (elem -> elem) -> slice -> unit
  (* Like `app`, but the function also gets each index. *)
  val appi : (int * elem -> unit) -> slice -> unit
  (* Calls the function on each element, first to last. *)
  val app : (elem -> unit) -> slice -> unit
  (* Like `foldl`, but the function also gets each index. *)
  val foldli : (int * elem * 'a -> 'a) -> 'a -> slice -> 'a
  (* Like `foldr`, but the function also gets each index. *)
  val foldri : (int * elem * 'a -> 'a) -> 'a -> slice -> 'a
  (* `foldl f init s` passes each element and the result so far to `f`, first to last. *)
  val foldl : (elem * 'a -> 'a) -> 'a -> slice -> 'a
  (* `foldr f init s` passes each element and the result so far to `f`, last to first. *)
  val foldr : (elem * 'a -> 'a) -> 'a -> slice -> 'a
  (* Like `find`, but the test and the result also have the index. *)
  val findi : (int * elem -> bool) -> slice -> (int * elem) option
  (* The first element that passes the test, if any does. *)
  val find : (elem -> bool) -> slice -> elem option
  (* Whether some element passes the test. It stops at the first that does. *)
  val exists : (elem -> bool) -> slice -> bool
  (* Whether every element passes the test. It stops at the first that fails. *)
  val all : (elem -> bool) -> slice -> bool
  (* Compares two sequences in dictionary order, given an order on their elements. *)
  val collate : (elem * elem -> order) -> slice * slice -> order
end
