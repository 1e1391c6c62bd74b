(* Immutable lists, which grow at the front. *)
signature LIST =
sig
  (* A list is `nil`, also written `[]`, or an element and a list joined by `::`. *)
  datatype list = datatype list
  (* Raised when an element of the empty list is asked for. *)
  exception Empty

  (* Whether the list is empty. *)
  val null : 'a list -> bool
  (* The number of elements. It walks the whole list. *)
  val length : 'a list -> int
  (* Joins two lists, in time that grows with the first. *)
  val @ : 'a list * 'a list -> 'a list
  (* The first element. Raises `Empty` if there is none. *)
  val hd : 'a list -> 'a
  (* The list without its first element. Raises `Empty` if there is none. *)
  val tl : 'a list -> 'a list
  (* The final element. Raises `Empty` if there is none. *)
  val last : 'a list -> 'a
  (* The first element and the rest, or `NONE` if there are no elements. *)
  val getItem : 'a list -> ('a * 'a list) option
  (* `nth (xs, i)` is element `i`, counting from 0. Raises `Subscript` if there is none. *)
  val nth : 'a list * int -> 'a
  (* `take (xs, n)` is the first `n` elements. Raises `Subscript` if there are too few. *)
  val take : 'a list * int -> 'a list
  (* `drop (xs, n)` is what follows the first `n` elements. It may raise `Subscript`. *)
  val drop : 'a list * int -> 'a list
  (* The elements in the opposite order. *)
  val rev : 'a list -> 'a list
  (* Joins a list of lists into one. *)
  val concat : 'a list list -> 'a list
  (* `revAppend (xs, ys)` is `rev xs @ ys`, made in one pass. *)
  val revAppend : 'a list * 'a list -> 'a list
  (* Calls the function on each element, first to last. *)
  val app : ('a -> unit) -> 'a list -> unit
  (* The list of the function's results for the elements, first to last. *)
  val map : ('a -> 'b) -> 'a list -> 'b list
  (* Like `map`, but drops each `NONE` and keeps what each `SOME` holds. *)
  val mapPartial : ('a -> 'b option) -> 'a list -> 'b list
  (* The first element that passes the test, if any does. *)
  val find : ('a -> bool) -> 'a list -> 'a option
  (* The elements that pass the test, in order. *)
  val filter : ('a -> bool) -> 'a list -> 'a list
  (* The elements that pass the test, and those that fail it, both in order. *)
  val partition : ('a -> bool) -> 'a list -> 'a list * 'a list
  (* `foldl f init [a, b]` is `f (b, f (a, init))`: it works from first to last. *)
  val foldl : ('a * 'b -> 'b) -> 'b -> 'a list -> 'b
  (* `foldr f init [a, b]` is `f (a, f (b, init))`: it works from last to first. *)
  val foldr : ('a * 'b -> 'b) -> 'b -> 'a list -> 'b
  (* Whether some element passes the test. It stops at the first that does. *)
  val exists : ('a -> bool) -> 'a list -> bool
  (* Whether every element passes the test. It stops at the first that fails. *)
  val all : ('a -> bool) -> 'a list -> bool
  (* `tabulate (n, f)` holds `f 0` to `f (n - 1)`. Raises `Size` if `n` is negative. *)
  val tabulate : int * (int -> 'a) -> 'a list
  (* Compares two sequences in dictionary order, given an order on their elements. *)
  val collate : ('a * 'a -> order) -> 'a list * 'a list -> order
end
