structure IEEEReal : IEEE_REAL =
struct
  exception Unordered

  datatype real_order = LESS | EQUAL | GREATER | UNORDERED
  datatype float_class = NAN | INF | ZERO | NORMAL | SUBNORMAL
  open RoundingMode

  fun getRoundingMode () =
    let
      val current = (_import "fegetround" : unit -> int32;) ()
    in
      if current = toC TO_NEAREST then TO_NEAREST
      else if current = toC TO_NEGINF then TO_NEGINF
      else if current = toC TO_POSINF then TO_POSINF
      else TO_ZERO
    end

  (* WebAssembly has no other mode. *)
  fun setRoundingMode mode =
    ((_prim "set_rounding_mode" : int32 -> unit;) (toC mode);
     if getRoundingMode () = mode then () else raise Fail "this machine rounds only to nearest")

  type decimal_approx = {class : float_class, sign : bool, digits : int list, exp : int}

  fun toString ({class, sign, digits, exp} : decimal_approx) =
    let
      fun decimal i = Digits.ofInt (i, 0w10)
    in
      (if sign then "~" else "")
      ^ (case class of
           ZERO => "0.0"
         | INF => "inf"
         | NAN => "nan"
         | _ => concat ("0." :: map decimal digits @ (if exp = 0 then [] else ["E", decimal exp])))
    end

  fun dropZeros (#"0" :: rest) = dropZeros rest
    | dropZeros digits = digits

  fun approximate (sign, number) : decimal_approx =
    let
      fun special class = {class = class, sign = sign, digits = [], exp = 0}
    in
      case number of
        Decimal.Infinite => special INF
      | Decimal.NotANumber => special NAN
      | Decimal.Finite {digits, scale} =>
          case dropZeros (explode digits) of
            [] => special ZERO
          | digits =>
              {class = NORMAL,
               sign = sign,
               digits = map (fn c => ord c - ord #"0") (rev (dropZeros (rev digits))),
               exp = Numeric.convert (scale + Numeric.convert (length digits))}
              handle Overflow => special (if scale > 0 then INF else ZERO)
    end

  fun scan getc source =
    case Decimal.scan getc source of
      SOME (sign, number, rest) => SOME (approximate (sign, number), rest)
    | NONE => NONE

  fun fromString s = StringCvt.scanString scan s
end
