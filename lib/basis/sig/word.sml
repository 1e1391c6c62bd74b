(* Unsigned integers of a fixed width, whose arithmetic wraps around. *)
signature WORD =
sig
  (* Whole numbers without a sign, which are also patterns of bits. *)
  eqtype word

  (* The number of bits. *)
  val wordSize : int

  (* Widens to a `LargeWord.word`, with zeros in the new bits. *)
  val toLarge : word -> word64
  (* Widens to a `LargeWord.word`, with copies of the top bit in the new bits. *)
  val toLargeX : word -> word64
  (* An older name for `toLarge`. *)
  val toLargeWord : word -> word64
  (* An older name for `toLargeX`. *)
  val toLargeWordX : word -> word64
  (* Keeps the low bits of a `LargeWord.word`. *)
  val fromLarge : word64 -> word
  (* An older name for `fromLarge`. *)
  val fromLargeWord : word64 -> word
  (* The word's value as a `LargeInt.int`, which is never negative. *)
  val toLargeInt : word -> intinf
  (* The word's value in two's complement, as a `LargeInt.int`. *)
  val toLargeIntX : word -> intinf
  (* Keeps the low bits of a `LargeInt.int`, in two's complement. *)
  val fromLargeInt : intinf -> word
  (* The word's value, which is never negative. Raises `Overflow` if no `int` is that large. *)
  val toInt : word -> int
  (* The word's value in two's complement. Raises `Overflow` if it fits no `int`. *)
  val toIntX : word -> int
  (* Keeps the low bits of an `int`, in two's complement. *)
  val fromInt : int -> word

  (* The bits that are set in both. *)
  val andb : word * word -> word
  (* The bits that are set in either. *)
  val orb : word * word -> word
  (* The bits that are set in just one. *)
  val xorb : word * word -> word
  (* Flips every bit. *)
  val notb : word -> word
  (* Shifts left, and fills with zeros. *)
  val << : word * Default.word -> word
  (* Shifts right, and fills with zeros. *)
  val >> : word * Default.word -> word
  (* Shifts right, and fills with copies of the top bit. *)
  val ~>> : word * Default.word -> word

  (* The sum, which wraps around. *)
  val + : word * word -> word
  (* The difference, which wraps around. *)
  val - : word * word -> word
  (* The product, which wraps around. *)
  val * : word * word -> word
  (* Divides and rounds down. Raises `Div` for a divisor of 0. *)
  val div : word * word -> word
  (* What `div` leaves over. Raises `Div` for a divisor of 0. *)
  val mod : word * word -> word

  (* Tells whether the first is `LESS` than, `EQUAL` to or `GREATER` than the second. *)
  val compare : word * word -> order
  (* Whether the first is less than the second. *)
  val < : word * word -> bool
  (* Whether the first is at most the second. *)
  val <= : word * word -> bool
  (* Whether the first is greater than the second. *)
  val > : word * word -> bool
  (* Whether the first is at least the second. *)
  val >= : word * word -> bool

  (* The word that gives 0 when it is added to this one. *)
  val ~ : word -> word
  (* The smaller of the two. *)
  val min : word * word -> word
  (* The larger of the two. *)
  val max : word * word -> word

  (* Writes the digits in the given base, with no prefix. *)
  val fmt : StringCvt.radix -> word -> string
  (* Writes the digits in hexadecimal, with no prefix. *)
  val toString : word -> string
  (* Reads a word in the given base from a stream, after any white space. *)
  val scan : StringCvt.radix -> (char, 'a) StringCvt.reader -> (word, 'a) StringCvt.reader
  (* Reads a hexadecimal word from the start of a string. *)
  val fromString : string -> word option
end
