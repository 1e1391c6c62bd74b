(* Mutable arrays of one type of element, indexed from 0. *)
signature MONO_ARRAY =
sig
  (* Sequences of fixed length whose elements can be replaced. Each equals only itself. *)
  eqtype array
  (* The type of the elements. *)
  type elem
  (* Sequences that never change, with access to any element in constant time. *)
  type vector

  (* The greatest length that can be asked for without raising `Size`. *)
  val maxLen : int
  (* Makes a sequence of the list's elements, in order. *)
  val fromList : elem list -> array
  (* `tabulate (n, f)` holds `f 0` to `f (n - 1)`. Raises `Size` if `n` is negative. *)
  val tabulate : int * (int -> elem) -> array
  (* `array (n, x)` is a new array of `n` copies of `x`. Raises `Size` if `n` is negative. *)
  val array : int * elem -> array
  (* The number of elements. *)
  val length : array -> int
  (* `sub (s, i)` is element `i`, counting from 0. Raises `Subscript` if there is none. *)
  val sub : array * int -> elem
  (* Copies the elements into a vector. *)
  val vector : array -> vector
  (* `update (s, i, x)` stores `x` as element `i`. Raises `Subscript` if there is none. *)
  val update : array * int * elem -> unit
  (* Copies all of `src` into `dst` from index `di` on. Raises `Subscript` if it does not fit. *)
  val copy : {src : array, dst : array, di : int} -> unit
  (* Like `copy`, but the elements come from a vector. *)
  val copyVec : {src : vector, dst : array, di : int} -> unit
  (* Like `modify`, but the function also gets each index. *)
  val modifyi : (int * elem -> elem) -> array -> unit
  (* Replaces each element by the function's result for it, first to last. *)
  val modify : (elem -> elem) -> array -> unit
  (* Like `app`, but the function also gets each index. *)
  val appi : (int * elem -> unit) -> array -> unit
  (* Calls the function on each element, first to last. *)
  val app : (elem -> unit) -> array -> unit
  (* Like `foldl`, but the function also gets each index. *)
  val foldli : (int * elem * 'a -> 'a) -> 'a -> array -> 'a
  (* Like `foldr`, but the function also gets each index. *)
  val foldri : (int * elem * 'a -> 'a) -> 'a -> array -> 'a
  (* `foldl f init s` passes each element and the result so far to `f`, first to last. *)
  val foldl : (elem * 'a -> 'a) -> 'a -> array -> 'a
  (* `foldr f init s` passes each element and the result so far to `f`, last to first. *)
  val foldr : (elem * 'a -> 'a) -> 'a -> array -> 'a
  (* Like `find`, but the test and the result also have the index. *)
  val findi : (int * elem -> bool) -> array -> (int * elem) option
  (* The first element that passes the test, if any does. *)
  val find : (elem -> bool) -> array -> elem option
  (* Whether some element passes the test. It stops at the first that does. *)
  val exists : (elem -> bool) -> array -> bool
  (* Whether every element passes the test. It stops at the first that fails. *)
  val all : (elem -> bool) -> array -> bool
  (* Compares two sequences in dictionary order, given an order on their elements. *)
  val collate : (elem * elem -> order) -> array * array -> order
end
