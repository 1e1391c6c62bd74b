structure Format : FORMAT =
struct
  open FormatSpec
  exception BadFmtList

  fun padded ({width, ...} : field) text = StringCvt.padLeft #" " (getOpt (width, 0)) text
  fun minus field = if hasFlag field #"~" then "~" else "-"

  fun sign (field, isNegative) =
    if isNegative then minus field
    else if hasFlag field #"+" then "+"
    else if hasFlag field #" " then " "
    else ""

  fun radixOf ({conversion, ...} : field) =
    case radix conversion of
      SOME base => base
    | NONE => raise BadFmtList

  fun numeral (field as {conversion, width, ...} : field, isNegative, digits) =
    let
      val base =
        case (hasFlag field #"#", conversion) of
          (true, #"o") => "0"
        | (true, #"x") => "0x"
        | (true, #"X") => "0X"
        | _ => ""
      val prefix = sign (field, isNegative) ^ base
    in
      if hasFlag field #"0" then
        prefix ^ StringCvt.padLeft #"0" (getOpt (width, 0) - size prefix) digits
      else padded field (prefix ^ digits)
    end

  fun signed (field : field, text) =
    let
      val isNegative = String.isPrefix "~" text
      val digits = if isNegative then String.extract (text, 1, NONE) else text
    in
      numeral (field,
               isNegative,
               if #conversion field = #"x" then String.map Char.toLower digits else digits)
    end

  (* SML/NJ writes a word's hexadecimal digits in upper case, even for `%x`. *)
  fun unsigned (field, w) = numeral (field, false, LargeWord.fmt (radixOf field) w)

  (* As in SML/NJ, a real ignores the flag `0`, and an infinity or a NaN also ignores the width. *)
  fun fractional (field as {conversion, precision, ...} : field, r) =
    if not (isReal conversion) then raise BadFmtList
    else if Real.isNan r then "nan"
    else if not (Real.isFinite r) then sign (field, r < 0.0) ^ "inf"
    else
      padded field
        (sign (field, r < 0.0)
         ^ FormatReal.convert
             {conversion = conversion,
              precision = getOpt (precision, 6),
              keepsPoint = hasFlag field #"#",
              minus = minus field}
             r)

  fun convert (field : field, item) =
    case (#conversion field, item) of
      (_, LEFT (width, item)) => StringCvt.padLeft #" " width (convert (field, item))
    | (_, RIGHT (width, item)) => StringCvt.padRight #" " width (convert (field, item))
    | (_, INT n) => signed (field, Int.fmt (radixOf field) n)
    | (_, LINT n) => signed (field, LargeInt.fmt (radixOf field) n)
    | (_, WORD w) => unsigned (field, Word.toLarge w)
    | (_, WORD8 w) => unsigned (field, Word8.toLarge w)
    | (_, LWORD w) => unsigned (field, w)
    | (_, REAL r) => fractional (field, r)
    | (_, LREAL r) => fractional (field, r)
    | (#"b", BOOL b) => padded field (Bool.toString b)
    | (#"c", CHR c) => padded field (str c)
    | (#"s", ATOM a) => convert (field, STR (Atom.toString a))
    | (#"s", STR s) =>
        (case #precision field of
           SOME most => padded field (String.substring (s, 0, Int.min (most, size s)))
         | NONE => padded field s)
    | _ => raise BadFmtList

  fun fill ([], []) = []
    | fill (Text text :: pieces, items) = text :: fill (pieces, items)
    | fill (Field field :: pieces, item :: items) = convert (field, item) :: fill (pieces, items)
    | fill _ = raise BadFmtList

  fun format text = case parse text of pieces => fn items => concat (fill (pieces, items))
  fun formatf text =
    case format text of render => fn consume => fn items => consume (render items) : unit
end
