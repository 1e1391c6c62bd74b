structure Time :> TIME =
struct
  (* Nanoseconds. Until the year 2116, the time of day is a small intinf. *)
  type time = intinf
  exception Time

  val zeroTime : time = 0

  fun quot operands = (_prim "quot" : intinf * intinf -> intinf;) operands

  (* A real has too few digits for the nanoseconds in a few months, so both conversions treat the
     whole seconds and the fraction apart. *)
  fun fromReal (seconds : real64) : time =
    if not (Float.isFinite (seconds * 1E9)) then raise Time
    else if Rounding.mayHaveFraction seconds then
      let
        val whole = Rounding.toZero seconds
        val fraction = Rounding.nearest ((seconds - Rounding.exactly whole) * 1E9)
      in
        Numeric.convert whole * 1000000000 + Numeric.convert fraction
      end
    else Rounding.ofIntegral seconds * 1000000000

  fun toReal (t : time) : real64 =
    if abs t <= 0x20000000000000 (* 2^53 *) then Rounding.ofInteger t / 1E9
    else
      let
        val whole = quot (t, 1000000000)
      in
        Rounding.ofInteger whole + Rounding.ofInteger (t - whole * 1000000000) / 1E9
      end

  fun toSeconds t = quot (t, 1000000000)
  fun toMilliseconds t = quot (t, 1000000)
  fun toMicroseconds t = quot (t, 1000)
  fun toNanoseconds (t : time) = t
  fun fromSeconds n : time = n * 1000000000
  fun fromMilliseconds n : time = n * 1000000
  fun fromMicroseconds n : time = n * 1000
  fun fromNanoseconds n : time = n

  fun now () : time = Numeric.convert ((_import "simile_time_now" : unit -> int64;) ())

  (* Drops the last `digits` digits of n >= 0; a tie goes to the even neighbour. *)
  fun roundOff (n : intinf, digits) =
    let
      fun power digits : intinf = if digits = 0 then 1 else 10 * power (digits - 1)
      val unit = power digits
      val kept = n div unit
    in
      if 2 * (n mod unit) + kept mod 2 > unit then kept + 1 else kept
    end

  fun fmt places (t : time) =
    if places < 0 then raise Size
    else
      let
        val known = if places < 9 then places else 9
        val digits = Digits.ofInt (roundOff (abs t, 9 - known), 0w10)
        val digits = StringCvt.padLeft #"0" (known + 1) digits
        val point = size digits - known
      in
        concat [if t < 0 then "~" else "",
                substring (digits, 0, point),
                if places = 0 then "" else ".",
                StringCvt.padRight #"0" places (substring (digits, point, known))]
      end

  fun toString t = fmt 3 t

  fun scan getc source =
    let
      val (negative, source) = Numeral.sign getc (StringCvt.skipWS getc source)
    in
      case Decimal.mantissa getc source of
        SOME (whole, fraction, rest) =>
          let
            val t = Numeral.parse (whole ^ substring (fraction ^ "000000000", 0, 9), 0w10)
          in
            SOME (if negative then ~t else t, rest)
          end
      | NONE => NONE
    end

  fun fromString s = StringCvt.scanString scan s

  open Numeric.Operators
end
