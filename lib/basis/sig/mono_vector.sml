(* Immutable sequences of one type of element, indexed from 0. *)
signature MONO_VECTOR =
sig
  (* Sequences that never change, with access to any element in constant time. *)
  type vector
  (* The type of the elements. *)
  type elem

  (* The greatest length that can be asked for without raising `Size`. *)
  val maxLen : int
  (* Makes a sequence of the list's elements, in order. *)
  val fromList : elem list -> vector
  (* `tabulate (n, f)` holds `f 0` to `f (n - 1)`. Raises `Size` if `n` is negative. *)
  val tabulate : int * (int -> elem) -> vector
  (* The number of elements. *)
  val length : vector -> int
  (* `sub (s, i)` is element `i`, counting from 0. Raises `Subscript` if there is none. *)
  val sub : vector * int -> elem
  (* `update (v, i, x)` is a copy of `v` that has `x` at index `i`. It may raise `Subscript`. *)
  val update : vector * int * elem -> vector
  (* Joins the list's sequences into one vector. *)
  val concat : vector list -> vector
  (* Like `map`, but the function also gets each index. *)
  val mapi : (int * elem -> elem) -> vector -> vector
  (* Makes a vector of the function's results for the elements, first to last. *)
  val map : (elem -> elem) -> vector -> vector
  (* Like `app`, but the function also gets each index. *)
  val appi : (int * elem -> unit) -> vector -> unit
  (* Calls the function on each element, first to last. *)
  val app : (elem -> unit) -> vector -> unit
  (* Like `foldl`, but the function also gets each index. *)
  val foldli : (int * elem * 'a -> 'a) -> 'a -> vector -> 'a
  (* Like `foldr`, but the function also gets each index. *)
  val foldri : (int * elem * 'a -> 'a) -> 'a -> vector -> 'a
  (* `foldl f init s` passes each element and the result so far to `f`, first to last. *)
  val foldl : (elem * 'a -> 'a) -> 'a -> vector -> 'a
  (* `foldr f init s` passes each element and the result so far to `f`, last to first. *)
  val foldr : (elem * 'a -> 'a) -> 'a -> vector -> 'a
  (* Like `find`, but the test and the result also have the index. *)
  val findi : (int * elem -> bool) -> vector -> (int * elem) option
  (* The first element that passes the test, if any does. *)
  val find : (elem -> bool) -> vector -> elem option
  (* Whether some element passes the test. It stops at the first that does. *)
  val exists : (elem -> bool) -> vector -> bool
  (* Whether every element passes the test. It stops at the first that fails. *)
  val all : (elem -> bool) -> vector -> bool
  (* Compares two sequences in dictionary order, given an order on their elements. *)
  val collate : (elem * elem -> order) -> vector * vector -> order
end
