(* Writes and reads both real types; src/runtime/basis/real_text.cpp finds the digits. *)
structure RealText =
struct
  local
    open Numeric Float
  in
    (* `write` gets a buffer with room for `digits` and for the integer part of any real. *)
    fun written (digits, write) : string =
      let val buffer = Prim.arrayNew (digits + 320) in Build.extract (buffer, 0, write buffer) end

    fun format (write, digits) x =
      if isFinite x then written (digits, fn buffer => write (widen x, digits, buffer))
      else if isNan x then "nan"
      else if widen x > 0.0 then "inf"
      else "~inf"

    val scientific = _import "simile_real_scientific" : real64 * int64 * char array -> int64;
    val fixed = _import "simile_real_fixed" : real64 * int64 * char array -> int64;
    val adaptive = _import "simile_real_adaptive" : real64 * int64 * char array -> int64;
    val exact = _import "simile_real_exact" : real64 * bool * char array -> int64;

    fun atLeast least n = if n < least then raise Size else Prim.index n

    fun fmt spec =
      case spec of
        StringCvt.SCI n => format (scientific, atLeast 0 (getOpt (n, 6)))
      | StringCvt.FIX n => format (fixed, atLeast 0 (getOpt (n, 6)))
      (* No real has 800 significant digits. *)
      | StringCvt.GEN n => format (adaptive, Operators.min (atLeast 1 (getOpt (n, 12)), 800))
      | StringCvt.EXACT => fn x =>
          format (fn (wide, _, buffer) => exact (wide, isSingle x, buffer), 0) x

    fun toString x = format (adaptive, 12) x

    (* The text has no decimal point, which would depend on the locale. *)
    fun evaluate (negative, number, mode) : 'r =
      let
        val magnitude =
          case number of
            Decimal.Infinite => ["inf"]
          | Decimal.NotANumber => ["nan"]
          | Decimal.Finite {digits, scale} =>
              [digits, if scale < 0 then "e-" else "e", Digits.ofInt (abs scale, 0w10)]
        val text = concat ((if negative then "-" else "+") :: magnitude @ ["\000"])
      in
        narrow ((_import "simile_real_parse" : string * bool * int32 -> real64;)
                  (text, isSingle (nan () : 'r), RoundingMode.toC mode))
      end

    fun scan getc source =
      case Decimal.scan getc source of
        SOME (negative, number, rest) =>
          SOME (evaluate (negative, number, IEEEReal.getRoundingMode ()), rest)
      | NONE => NONE

    fun fromString s = StringCvt.scanString scan s

    fun fromDecimal ({class, sign, digits, exp} : IEEEReal.decimal_approx) =
      let
        fun result number = SOME (evaluate (sign, number, IEEEReal.TO_NEAREST))
        fun finite digits =
          Decimal.Finite {digits = implode (#"0" :: map (fn d => chr (ord #"0" + d)) digits),
                          scale = convert exp - convert (length digits)}
      in
        case class of
          IEEEReal.NAN => result Decimal.NotANumber
        | IEEEReal.INF => result Decimal.Infinite
        | IEEEReal.ZERO => result (finite [])
        | _ =>
            if foldl (fn (d, valid) => valid andalso 0 <= d andalso d <= 9) true digits then
              result (finite digits)
            else NONE
      end
  end
end
