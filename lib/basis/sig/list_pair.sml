(* Two lists, taken in step. Unless a name ends in `Eq`, extra elements are ignored. *)
signature LIST_PAIR =
sig
  (* Raised by the functions whose names end in `Eq`, when one list is longer. *)
  exception UnequalLengths

  (* Pairs the elements that have the same place, until either list ends. *)
  val zip : 'a list * 'b list -> ('a * 'b) list
  (* Like `zip`, but raises `UnequalLengths` if one list is longer. *)
  val zipEq : 'a list * 'b list -> ('a * 'b) list
  (* Splits a list of pairs into the first parts and the second parts. *)
  val unzip : ('a * 'b) list -> 'a list * 'b list
  (* Calls the function on each pair of elements, until either list ends. *)
  val app : ('a * 'b -> unit) -> 'a list * 'b list -> unit
  (* Like `app`, but raises `UnequalLengths` if one list is longer. *)
  val appEq : ('a * 'b -> unit) -> 'a list * 'b list -> unit
  (* The function's results for each pair of elements, until either list ends. *)
  val map : ('a * 'b -> 'c) -> 'a list * 'b list -> 'c list
  (* Like `map`, but raises `UnequalLengths` if one list is longer. *)
  val mapEq : ('a * 'b -> 'c) -> 'a list * 'b list -> 'c list
  (* Passes each pair of elements and the result so far to the function, first to last. *)
  val foldl : ('a * 'b * 'c -> 'c) -> 'c -> 'a list * 'b list -> 'c
  (* Passes each pair of elements and the result so far to the function, last to first. *)
  val foldr : ('a * 'b * 'c -> 'c) -> 'c -> 'a list * 'b list -> 'c
  (* Like `foldl`, but raises `UnequalLengths` if one list is longer. *)
  val foldlEq : ('a * 'b * 'c -> 'c) -> 'c -> 'a list * 'b list -> 'c
  (* Like `foldr`, but raises `UnequalLengths` if one list is longer. *)
  val foldrEq : ('a * 'b * 'c -> 'c) -> 'c -> 'a list * 'b list -> 'c
  (* Whether every pair of elements passes the test, until either list ends. *)
  val all : ('a * 'b -> bool) -> 'a list * 'b list -> bool
  (* Whether some pair of elements passes the test. *)
  val exists : ('a * 'b -> bool) -> 'a list * 'b list -> bool
  (* Whether the lists are equally long, and every pair of elements passes the test. *)
  val allEq : ('a * 'b -> bool) -> 'a list * 'b list -> bool
end
