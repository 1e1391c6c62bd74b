(* Reads the decimal notation of reals and times, without evaluating it. *)
structure Decimal =
struct
  (* A finite number is its digits, read as an integer, times ten to the power of its scale. *)
  datatype number =
      Finite of {digits : string, scale : intinf}
    | Infinite
    | NotANumber

  (* The digits on either side of the point. A point with no digit after it is left unread. *)
  fun mantissa getc source =
    let
      val takeDigits = StringCvt.splitl (fn c => #"0" <= c andalso c <= #"9") getc
      val (whole, afterWhole) = takeDigits source
      val (fraction, rest) =
        case getc afterWhole of
          SOME (#".", rest) => takeDigits rest
        | _ => ("", afterWhole)
    in
      if size fraction > 0 then SOME (whole, fraction, rest)
      else if size whole > 0 then SOME (whole, "", afterWhole)
      else NONE
    end

  (* What follows a lower-case word that the source spells in either case. *)
  fun keyword (word : string) getc source =
    let
      fun lower (c : char) : word8 = Bits.orb (Numeric.resize c, 0wx20)
      fun loop (i, rest) =
        if i = Prim.length word then SOME rest
        else
          case getc rest of
            SOME (c, rest) =>
              if lower c = lower (Prim.vectorGet (word, i)) then loop (i + 1, rest) else NONE
          | NONE => NONE
    in
      loop (0, source)
    end

  fun exponent getc source : intinf * 'a =
    case keyword "e" getc source of
      NONE => (0, source)
    | SOME rest =>
        let
          val (negative, rest) = Numeral.sign getc rest
        in
          getOpt (Numeral.digits (false, negative, 0w10) getc rest, (0, source))
        end

  (* Gives whether the number is negative, its magnitude, and the rest of the source. *)
  fun scan getc source =
    let
      val (negative, source) = Numeral.sign getc (StringCvt.skipWS getc source)
    in
      case mantissa getc source of
        SOME (whole, fraction, rest) =>
          let
            val (exponent, rest) = exponent getc rest
            val scale = exponent - Numeric.convert (size fraction)
          in
            SOME (negative, Finite {digits = whole ^ fraction, scale = scale}, rest)
          end
      | NONE =>
          case (keyword "inf" getc source, keyword "nan" getc source) of
            (SOME rest, _) => SOME (negative, Infinite, getOpt (keyword "inity" getc rest, rest))
          | (_, SOME rest) => SOME (negative, NotANumber, rest)
          | _ => NONE
    end
end
