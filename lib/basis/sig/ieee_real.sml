(* Rounding modes, and the classes and decimal forms of reals. *)
signature IEEE_REAL =
sig
  (* Raised by `Real.compare` when either argument is a NaN. *)
  exception Unordered

  (* The result of comparing reals. It is `UNORDERED` if either is a NaN. *)
  datatype real_order = LESS | EQUAL | GREATER | UNORDERED
  (* The kinds of real. A `SUBNORMAL` one is so near zero that it has lost precision. *)
  datatype float_class = NAN | INF | ZERO | NORMAL | SUBNORMAL
  (* Which way an inexact result goes: to the nearest, down, up or towards zero. *)
  datatype rounding_mode = TO_NEAREST | TO_NEGINF | TO_POSINF | TO_ZERO

  (* Chooses how later arithmetic on reals is rounded. *)
  val setRoundingMode : rounding_mode -> unit
  (* The rounding mode that is in force. *)
  val getRoundingMode : unit -> rounding_mode

  (* A real as 0.`digits` times ten to the power `exp`. A true `sign` is negative. *)
  type decimal_approx = {class : float_class, sign : bool, digits : int list, exp : int}

  (* Writes the digits and the exponent, as in "0.125E3". *)
  val toString : decimal_approx -> string
  (* Reads a decimal number from a stream, and keeps all its digits. *)
  val scan : (char, 'a) StringCvt.reader -> (decimal_approx, 'a) StringCvt.reader
  (* Reads a decimal number from the start of a string, and keeps all its digits. *)
  val fromString : string -> decimal_approx option
end
