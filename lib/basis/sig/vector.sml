(* Immutable sequences of any type, indexed from 0. *)
signature VECTOR =
sig
  (* Sequences that never change, with access to any element in constant time. *)
  type 'a vector = 'a vector

  (* The greatest length that can be asked for without raising `Size`. *)
  val maxLen : int
  (* Makes a sequence of the list's elements, in order. *)
  val fromList : 'a list -> 'a vector
  (* `tabulate (n, f)` holds `f 0` to `f (n - 1)`. Raises `Size` if `n` is negative. *)
  val tabulate : int * (int -> 'a) -> 'a vector
  (* The number of elements. *)
  val length : 'a vector -> int
  (* `sub (s, i)` is element `i`, counting from 0. Raises `Subscript` if there is none. *)
  val sub : 'a vector * int -> 'a
  (* `update (v, i, x)` is a copy of `v` that has `x` at index `i`. It may raise `Subscript`. *)
  val update : 'a vector * int * 'a -> 'a vector
  (* Joins the list's sequences into one vector. *)
  val concat : 'a vector list -> 'a vector
  (* Like `map`, but the function also gets each index. *)
  val mapi : (int * 'a -> 'b) -> 'a vector -> 'b vector
  (* Makes a vector of the function's results for the elements, first to last. *)
  val map : ('a -> 'b) -> 'a vector -> 'b vector
  (* Like `app`, but the function also gets each index. *)
  val appi : (int * 'a -> unit) -> 'a vector -> unit
  (* Calls the function on each element, first to last. *)
  val app : ('a -> unit) -> 'a vector -> unit
  (* Like `foldl`, but the function also gets each index. *)
  val foldli : (int * 'a * 'b -> 'b) -> 'b -> 'a vector -> 'b
  (* Like `foldr`, but the function also gets each index. *)
  val foldri : (int * 'a * 'b -> 'b) -> 'b -> 'a vector -> 'b
  (* `foldl f init s` passes each element and the result so far to `f`, first to last. *)
  val foldl : ('a * 'b -> 'b) -> 'b -> 'a vector -> 'b
  (* `foldr f init s` passes each element and the result so far to `f`, last to first. *)
  val foldr : ('a * 'b -> 'b) -> 'b -> 'a vector -> 'b
  (* Like `find`, but the test and the result also have the index. *)
  val findi : (int * 'a -> bool) -> 'a vector -> (int * 'a) option
  (* The first element that passes the test, if any does. *)
  val find : ('a -> bool) -> 'a vector -> 'a option
  (* Whether some element passes the test. It stops at the first that does. *)
  val exists : ('a -> bool) -> 'a vector -> bool
  (* Whether every element passes the test. It stops at the first that fails. *)
  val all : ('a -> bool) -> 'a vector -> bool
  (* Compares two sequences in dictionary order, given an order on their elements. *)
  val collate : ('a * 'a -> order) -> 'a vector * 'a vector -> order
end
