(* Integers of any size. *)
signature INT_INF =
sig
  include INTEGER

  (* The results of `div` and `mod` together. *)
  val divMod : int * int -> int * int
  (* The results of `quot` and `rem` together. *)
  val quotRem : int * int -> int * int
  (* `pow (n, k)` is `n` to the power `k`. For a negative `k` the fraction is dropped. *)
  val pow : int * Default.int -> int
  (* The logarithm to base 2, rounded down. Raises `Domain` unless the number is positive. *)
  val log2 : int -> Default.int

  (* The bits that are set in either, in two's complement. *)
  val orb : int * int -> int
  (* The bits that are set in just one, in two's complement. *)
  val xorb : int * int -> int
  (* The bits that are set in both, in two's complement. *)
  val andb : int * int -> int
  (* Flips every bit, which gives `~n - 1`. *)
  val notb : int -> int
  (* Shifts left, which multiplies by that power of two. *)
  val << : int * word -> int
  (* Shifts right, which divides by that power of two and rounds down. *)
  val ~>> : int * word -> int
end
