(* Floating-point numbers, as IEEE 754 defines them. *)
signature REAL =
sig
  (* Floating-point numbers, with infinities and NaNs. They have no `=`. *)
  type real
  (* Roots, logarithms and trigonometry for this type. *)
  structure Math : MATH where type real = real

  (* The base of the representation, which is 2. *)
  val radix : int
  (* How many binary digits the mantissa has. *)
  val precision : int
  (* The largest value short of infinity. *)
  val maxFinite : real
  (* The smallest value above zero. *)
  val minPos : real
  (* The smallest value above zero that has full precision. *)
  val minNormalPos : real
  (* The infinity above all numbers. *)
  val posInf : real
  (* The infinity below all numbers. *)
  val negInf : real

  (* The sum, rounded. *)
  val + : real * real -> real
  (* The difference, rounded. *)
  val - : real * real -> real
  (* The product, rounded. *)
  val * : real * real -> real
  (* The quotient, rounded. Dividing by zero gives an infinity or a NaN. *)
  val / : real * real -> real
  (* What is left after dividing and rounding towards zero. It has the dividend's sign. *)
  val rem : real * real -> real
  (* Multiplies the first two, and adds the third. *)
  val *+ : real * real * real -> real
  (* Multiplies the first two, and subtracts the third. *)
  val *- : real * real * real -> real
  (* The number with the opposite sign. *)
  val ~ : real -> real
  (* The number without its sign. *)
  val abs : real -> real
  (* The smaller of the two. If one is a NaN, it gives the other. *)
  val min : real * real -> real
  (* The larger of the two. If one is a NaN, it gives the other. *)
  val max : real * real -> real

  (* Gives `~1`, 0 or 1, as the number is negative, zero or positive. A NaN raises `Domain`. *)
  val sign : real -> int
  (* Whether the sign is negative, also for a zero or a NaN. *)
  val signBit : real -> bool
  (* Whether `signBit` gives the same for both. *)
  val sameSign : real * real -> bool
  (* The size of the first, with the sign of the second. *)
  val copySign : real * real -> real

  (* Orders two reals. Raises `IEEEReal.Unordered` if either is a NaN. *)
  val compare : real * real -> order
  (* Like `compare`, but gives `UNORDERED` for a NaN. *)
  val compareReal : real * real -> IEEEReal.real_order
  (* Whether the first is less than the second. *)
  val < : real * real -> bool
  (* Whether the first is at most the second. *)
  val <= : real * real -> bool
  (* Whether the first is greater than the second. *)
  val > : real * real -> bool
  (* Whether the first is at least the second. *)
  val >= : real * real -> bool
  (* Whether they are equal. The two zeros are, and a NaN equals nothing. *)
  val == : real * real -> bool
  (* The opposite of `==`. *)
  val != : real * real -> bool
  (* Whether they are equal, or either is a NaN. *)
  val ?= : real * real -> bool
  (* Whether either is a NaN. *)
  val unordered : real * real -> bool

  (* Whether it is neither an infinity nor a NaN. *)
  val isFinite : real -> bool
  (* Whether it is a NaN, the result of an operation such as `0.0 / 0.0`. *)
  val isNan : real -> bool
  (* Whether it is finite, not zero, and has full precision. *)
  val isNormal : real -> bool
  (* Which kind of real it is. *)
  val class : real -> IEEEReal.float_class

  (* Splits a real so that it is `man` times 2 to the power `exp`. *)
  val toManExp : real -> {man : real, exp : int}
  (* Multiplies `man` by 2 to the power `exp`. *)
  val fromManExp : {man : real, exp : int} -> real
  (* The parts before and after the point, both with the number's sign. *)
  val split : real -> {whole : real, frac : real}
  (* The part after the point, with the number's sign. *)
  val realMod : real -> real
  (* The neighbour of the first, in the direction of the second. *)
  val nextAfter : real * real -> real
  (* Passes a finite real on. Raises `Overflow` for an infinity, and `Div` for a NaN. *)
  val checkFloat : real -> real

  (* Rounds down to a whole number, which stays a real. *)
  val realFloor : real -> real
  (* Rounds up to a whole number, which stays a real. *)
  val realCeil : real -> real
  (* Rounds towards zero to a whole number, which stays a real. *)
  val realTrunc : real -> real
  (* Rounds to the nearest whole number, which stays a real. A tie goes to the even one. *)
  val realRound : real -> real
  (* Rounds down. Raises `Overflow` if no `int` is that large, and `Domain` for a NaN. *)
  val floor : real -> int
  (* Rounds up. Raises `Overflow` if no `int` is that large, and `Domain` for a NaN. *)
  val ceil : real -> int
  (* Rounds towards zero. It may raise `Overflow` or `Domain`, as `floor` does. *)
  val trunc : real -> int
  (* Rounds to the nearest `int`, and a tie to the even one. It may raise as `floor` does. *)
  val round : real -> int

  (* Rounds to an `int` in the given mode. *)
  val toInt : IEEEReal.rounding_mode -> real -> int
  (* Rounds to a `LargeInt.int` in the given mode. *)
  val toLargeInt : IEEEReal.rounding_mode -> real -> intinf
  (* The real for an `int`, rounded if it has too many digits. *)
  val fromInt : int -> real
  (* The real for a `LargeInt.int`, rounded if it has too many digits. *)
  val fromLargeInt : intinf -> real
  (* The same number as a `LargeReal.real`. *)
  val toLarge : real -> real64
  (* Rounds a `LargeReal.real` to this type, in the given mode. *)
  val fromLarge : IEEEReal.rounding_mode -> real64 -> real

  (* Writes a real in a given style, as in `fmt (StringCvt.FIX (SOME 2))` for two decimals. *)
  val fmt : StringCvt.realfmt -> real -> string
  (* Writes a real with up to 12 significant digits, and `~` for a minus sign. *)
  val toString : real -> string
  (* Reads a real from a stream, after any white space. *)
  val scan : (char, 'a) StringCvt.reader -> (real, 'a) StringCvt.reader
  (* Reads a real from the start of a string, and ignores what follows it. *)
  val fromString : string -> real option
  (* The shortest decimal digits that read back as this real. *)
  val toDecimal : real -> IEEEReal.decimal_approx
  (* The real for these digits, or `NONE` if one of them is not from 0 to 9. *)
  val fromDecimal : IEEEReal.decimal_approx -> real option
end
