(* Parts of vectors of one type of element. *)
signature MONO_VECTOR_SLICE =
sig
  (* The type of the elements. *)
  type elem
  (* Sequences that never change, with access to any element in constant time. *)
  type vector
  (* A window on part of a sequence. It shares the elements, and copies none. *)
  type slice

  (* The number of elements. *)
  val length : slice -> int
  (* `sub (s, i)` is element `i`, counting from 0. Raises `Subscript` if there is none. *)
  val sub : slice * int -> elem
  (* The slice that covers the whole sequence. *)
  val full : vector -> slice
  (* `slice (s, i, SOME n)` covers `n` elements from index `i`, and `NONE` all the rest. *)
  val slice : vector * int * int option -> slice
  (* Like `slice`, but takes part of a slice, and counts from its start. *)
  val subslice : slice * int * int option -> slice
  (* The underlying sequence, the index at which the slice starts, and its length. *)
  val base : slice -> vector * int * int
  (* Copies the elements into a vector. *)
  val vector : slice -> vector
  (* Whether there are no elements. *)
  val isEmpty : slice -> bool
  (* The first element and the rest, or `NONE` if there are no elements. *)
  val getItem : slice -> (elem * slice) option
  (* Joins the list's sequences into one vector. *)
  val concat : slice list -> vector
  (* Like `map`, but the function also gets each index. *)
  val mapi : (int * elem -> elem) -> slice -> vector
  (* Makes a vector of the function's results for the elements, first to last. *)
  val map : (elem -> elem) -> slice -> vector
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
