(* Mutable arrays of any type, indexed from 0. *)
signature ARRAY =
sig
  (* Sequences of fixed length whose elements can be replaced. Each equals only itself. *)
  type 'a array = 'a array
  (* Sequences that never change, with access to any element in constant time. *)
  type 'a vector = 'a vector

  (* The greatest length that can be asked for without raising `Size`. *)
  val maxLen : int
  (* Makes a sequence of the list's elements, in order. *)
  val fromList : 'a list -> 'a array
  (* `tabulate (n, f)` holds `f 0` to `f (n - 1)`. Raises `Size` if `n` is negative. *)
  val tabulate : int * (int -> 'a) -> 'a array
  (* `array (n, x)` is a new array of `n` copies of `x`. Raises `Size` if `n` is negative. *)
  val array : int * 'a -> 'a array
  (* The number of elements. *)
  val length : 'a array -> int
  (* `sub (s, i)` is element `i`, counting from 0. Raises `Subscript` if there is none. *)
  val sub : 'a array * int -> 'a
  (* Copies the elements into a vector. *)
  val vector : 'a array -> 'a vector
  (* `update (s, i, x)` stores `x` as element `i`. Raises `Subscript` if there is none. *)
  val update : 'a array * int * 'a -> unit
  (* Copies all of `src` into `dst` from index `di` on. Raises `Subscript` if it does not fit. *)
  val copy : {src : 'a array, dst : 'a array, di : int} -> unit
  (* Like `copy`, but the elements come from a vector. *)
  val copyVec : {src : 'a vector, dst : 'a array, di : int} -> unit
  (* Like `modify`, but the function also gets each index. *)
  val modifyi : (int * 'a -> 'a) -> 'a array -> unit
  (* Replaces each element by the function's result for it, first to last. *)
  val modify : ('a -> 'a) -> 'a array -> unit
  (* Like `app`, but the function also gets each index. *)
  val appi : (int * 'a -> unit) -> 'a array -> unit
  (* Calls the function on each element, first to last. *)
  val app : ('a -> unit) -> 'a array -> unit
  (* Like `foldl`, but the function also gets each index. *)
  val foldli : (int * 'a * 'b -> 'b) -> 'b -> 'a array -> 'b
  (* Like `foldr`, but the function also gets each index. *)
  val foldri : (int * 'a * 'b -> 'b) -> 'b -> 'a array -> 'b
  (* `foldl f init s` passes each element and the result so far to `f`, first to last. *)
  val foldl : ('a * 'b -> 'b) -> 'b -> 'a array -> 'b
  (* `foldr f init s` passes each element and the result so far to `f`, last to first. *)
  val foldr : ('a * 'b -> 'b) -> 'b -> 'a array -> 'b
  (* Like `find`, but the test and the result also have the index. *)
  val findi : (int * 'a -> bool) -> 'a array -> (int * 'a) option
  (* The first element that passes the test, if any does. *)
  val find : ('a -> bool) -> 'a array -> 'a option
  (* Whether some element passes the test. It stops at the first that does. *)
  val exists : ('a -> bool) -> 'a array -> bool
  (* Whether every element passes the test. It stops at the first that fails. *)
  val all : ('a -> bool) -> 'a array -> bool
  (* Compares two sequences in dictionary order, given an order on their elements. *)
  val collate : ('a * 'a -> order) -> 'a array * 'a array -> order
end
