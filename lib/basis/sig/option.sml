(* Values that may be absent. *)
signature OPTION =
sig
  (* A value that is either absent, `NONE`, or present, `SOME x`. *)
  datatype 'a option = NONE | SOME of 'a
  (* Raised by `valOf NONE`. *)
  exception Option

  (* `getOpt (option, default)` is what the option holds, or else the default. *)
  val getOpt : 'a option * 'a -> 'a
  (* Whether the option holds a value. *)
  val isSome : 'a option -> bool
  (* What the option holds. Raises `Option` for `NONE`. *)
  val valOf : 'a option -> 'a
  (* `filter test x` is `SOME x` if `x` passes the test, and otherwise `NONE`. *)
  val filter : ('a -> bool) -> 'a -> 'a option
  (* Removes one layer from an option of an option. *)
  val join : 'a option option -> 'a option
  (* Calls the function on what the option holds, if anything. *)
  val app : ('a -> unit) -> 'a option -> unit
  (* Applies the function to what the option holds, and leaves `NONE` alone. *)
  val map : ('a -> 'b) -> 'a option -> 'b option
  (* Like `map`, for a function that may itself give `NONE`. *)
  val mapPartial : ('a -> 'b option) -> 'a option -> 'b option
  (* `compose (f, g) x` is `map f (g x)`. *)
  val compose : ('a -> 'b) * ('c -> 'a option) -> 'c -> 'b option
  (* Like `compose`, for an `f` that may itself give `NONE`. *)
  val composePartial : ('a -> 'b option) * ('c -> 'a option) -> 'c -> 'b option
end
