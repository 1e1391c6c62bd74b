(* What the `fmt` and `scan` functions of other structures share. *)
signature STRING_CVT =
sig
  (* The base of a number: 2, 8, 10 or 16. *)
  datatype radix = BIN | OCT | DEC | HEX
  (* A style for `Real.fmt`. *)
  datatype realfmt =
      (* With an exponent, and this many decimals. `NONE` means 6. *)
      SCI of int option
    (* Without an exponent, and with this many decimals. `NONE` means 6. *)
    | FIX of int option
    (* The shorter of the two, with at most this many significant digits. `NONE` means 12. *)
    | GEN of int option
    (* With all the digits that reading it back needs. *)
    | EXACT
  (* A function that takes one item from a stream, and gives it with the rest, or `NONE`. *)
  type ('a, 'b) reader = 'b -> ('a * 'b) option
  (* The stream of characters that `scanString` makes from its string. *)
  type cs

  (* `padLeft c n s` puts copies of `c` before `s`, until it is `n` long. *)
  val padLeft : char -> int -> string -> string
  (* `padRight c n s` puts copies of `c` after `s`, until it is `n` long. *)
  val padRight : char -> int -> string -> string
  (* Reads characters while they pass the test, and gives them with the rest of the stream. *)
  val splitl : (char -> bool) -> (char, 'a) reader -> 'a -> string * 'a
  (* The characters at the start of the stream that pass the test. *)
  val takel : (char -> bool) -> (char, 'a) reader -> 'a -> string
  (* The stream after the characters at its start that pass the test. *)
  val dropl : (char -> bool) -> (char, 'a) reader -> 'a -> 'a
  (* The stream after any white space at its start. *)
  val skipWS : (char, 'a) reader -> 'a -> 'a
  (* Runs a scanner on the start of a string. *)
  val scanString : ((char, cs) reader -> ('a, cs) reader) -> string -> 'a option
end
