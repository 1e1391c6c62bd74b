(* Parts of vectors, taken without copying. *)
signature VECTOR_SLICE =
sig
  (* A window on part of a sequence. It shares the elements, and copies none. *)
  type 'a slice

  (* The number of elements. *)
  val length : 'a slice -> int
  (* `sub (s, i)` is element `i`, counting from 0. Raises `Subscript` if there is none. *)
  val sub : 'a slice * int -> 'a
  (* The slice that covers the whole sequence. *)
  val full : 'a vector -> 'a slice
  (* `slice (s, i, SOME n)` covers `n` elements from index `i`, and `NONE` all the rest. *)
  val slice : 'a vector * int * int option -> 'a slice
  (* Like `slice`, but takes part of a slice, and counts from its start. *)
  val subslice : 'a slice * int * int option -> 'a slice
  (* The underlying sequence, the index at which the slice starts, and its length. *)
  val base : 'a slice -> 'a vector * int * int
  (* Copies the elements into a vector. *)
  val vector : 'a slice -> 'a vector
  (* Whether there are no elements. *)
  val isEmpty : 'a slice -> bool
  (* The first element and the rest, or `NONE` if there are no elements. *)
  val getItem : 'a slice -> ('a * 'a slice) option
  (* Joins the list's sequences into one vector. *)
  val concat : 'a slice list -> 'a vector
  (* Like `map`, but the function also gets each index. *)
  val mapi : (int * 'a -> 'b) -> 'a slice -> 'b vector
  (* Makes a vector of the function's results for the elements, first to last. *)
  val map : ('a -> 'b) -> 'a slice -> 'b vector
  (* Like `app`, but the function also gets each index. *)
  val appi : (int * 'a -> unit) -> 'a slice -> unit
  (* Calls the function on each element, first to last. *)
  val app : ('a -> unit) -> 'a slice -> unit
  (* Like `foldl`, but the function also gets each index. *)
  val foldli : (int * 'a * 'b -> 'b) -> 'b -> 'a slice -> 'b
  (* Like `foldr`, but the function also gets each index. *)
  val foldri : (int * 'a * 'b -> 'b) -> 'b -> 'a slice -> 'b
  (* `foldl f init s` passes each element and the result so far to `f`, first to last. *)
  val foldl : ('a * 'b -> 'b) -> 'b -> 'a slice -> 'b
  (* `foldr f init s` passes each element and the result so far to `f`, last to first. *)
  val foldr : ('a * 'b -> 'b) -> 'b -> 'a slice -> 'b
  (* Like `find`, but the test and the result also have the index. *)
  val findi : (int * 'a -> bool) -> 'a slice -> (int * 'a) option
  (* The first element that passes the test, if any does. *)
  val find : ('a -> bool) -> 'a slice -> 'a option
  (* Whether some element passes the test. It stops at the first that does. *)
  val exists : ('a -> bool) -> 'a slice -> bool
  (* Whether every element passes the test. It stops at the first that fails. *)
  val all : ('a -> bool) -> 'a slice -> bool
  (* Compares two sequences in dictionary order, given an order on their elements. *)
  val collate : ('a * 'a -> order) -> 'a slice * 'a slice -> order
end
