(* Signed integers. A result that does not fit raises `Overflow`. *)
signature INTEGER =
sig
  (* Whole numbers, with a sign. *)
  eqtype int

  (* The same number as a `LargeInt.int`. *)
  val toLarge : int -> intinf
  (* The same number in this type. Raises `Overflow` if it does not fit. *)
  val fromLarge : intinf -> int
  (* The same number as a plain `int`. Raises `Overflow` if it does not fit. *)
  val toInt : int -> Default.int
  (* A plain `int` in this type. Raises `Overflow` if it does not fit. *)
  val fromInt : Default.int -> int

  (* The number of bits, with the sign's, or `NONE` if there is no limit. *)
  val precision : Default.int option
  (* The lowest value, or `NONE` if there is no limit. *)
  val minInt : int option
  (* The highest value, or `NONE` if there is no limit. *)
  val maxInt : int option

  (* The sum. Raises `Overflow` if it does not fit. *)
  val + : int * int -> int
  (* The difference. Raises `Overflow` if it does not fit. *)
  val - : int * int -> int
  (* The product. Raises `Overflow` if it does not fit. *)
  val * : int * int -> int
  (* Divides and rounds down, so `~7 div 2` is `~4`. Raises `Div` for a divisor of 0. *)
  val div : int * int -> int
  (* What `div` leaves over, which has the sign of the divisor. *)
  val mod : int * int -> int
  (* Divides and rounds towards zero, so `quot (~7, 2)` is `~3`. It may raise `Div`. *)
  val quot : int * int -> int
  (* What `quot` leaves over, which has the sign of the dividend. *)
  val rem : int * int -> int

  (* Tells whether the first is `LESS` than, `EQUAL` to or `GREATER` than the second. *)
  val compare : int * int -> order
  (* Whether the first is less than the second. *)
  val < : int * int -> bool
  (* Whether the first is at most the second. *)
  val <= : int * int -> bool
  (* Whether the first is greater than the second. *)
  val > : int * int -> bool
  (* Whether the first is at least the second. *)
  val >= : int * int -> bool

  (* The number with the opposite sign. *)
  val ~ : int -> int
  (* The number without its sign. *)
  val abs : int -> int
  (* The smaller of the two. *)
  val min : int * int -> int
  (* The larger of the two. *)
  val max : int * int -> int
  (* Gives `~1` for a negative number, 0 for zero, and 1 for a positive one. *)
  val sign : int -> Default.int
  (* Whether `sign` gives the same for both. *)
  val sameSign : int * int -> bool

  (* Writes the number in the given base, with `~` if it is negative. *)
  val fmt : StringCvt.radix -> int -> string
  (* Writes the number in decimal, with `~` if it is negative. *)
  val toString : int -> string
  (* Reads a number in the given base from a stream, after any white space. *)
  val scan : StringCvt.radix -> (char, 'a) StringCvt.reader -> (int, 'a) StringCvt.reader
  (* Reads a decimal number from the start of a string, and ignores what follows it. *)
  val fromString : string -> int option
end
