(* A value that is either absent, `NONE`, or present, `SOME x`. *)
datatype 'a option = NONE | SOME of 'a

(* Raised by `valOf NONE`. *)
exception Option

(* `getOpt (option, default)` is what the option holds, or else the default. *)
fun getOpt (SOME x, _) = x
  | getOpt (NONE, default) = default

(* Whether the option holds a value. *)
fun isSome (SOME _) = true
  | isSome NONE = false

(* What the option holds. Raises `Option` for `NONE`. *)
fun valOf (SOME x) = x
  | valOf NONE = raise Option
