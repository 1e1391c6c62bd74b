(* Format's conversions of a finite real, without its sign. As in SML/NJ, a tie rounds up, and an
   exponent has no plus sign. *)
structure FormatReal =
struct
  (* The value is 0.digits times ten to the `point`. *)
  type decimal = {digits : int list, point : int}

  fun decimal r : decimal =
    case Real.toDecimal r of
      {digits = [], ...} => {digits = [], point = 1}
    | {digits, exp, ...} => {digits = digits, point = exp}

  fun roundTo count (d as {digits, point} : decimal) =
    let
      fun carry (9 :: higher) = carry higher
        | carry (digit :: higher) = {digits = rev (digit + 1 :: higher), point = point}
        | carry [] = {digits = [1], point = point + 1}
    in
      if count >= length digits then d
      else if count < 0 then {digits = [], point = point}
      else if List.nth (digits, count) >= 5 then carry (rev (List.take (digits, count)))
      else {digits = List.take (digits, count), point = point}
    end

  (* Writes `places` digits after the point, or with `trims` only the significant ones. *)
  fun positional {places, keepsPoint, trims} ({digits, point} : decimal) =
    let
      val digits = Vector.fromList digits
      fun digit i =
        if i < 0 orelse i >= Vector.length digits then #"0" else chr (48 + Vector.sub (digits, i))
      val whole = if point > 0 then CharVector.tabulate (point, digit) else "0"
      val all = Substring.full (CharVector.tabulate (places, fn i => digit (point + i)))
      val fraction =
        Substring.string (if trims then Substring.dropr (fn c => c = #"0") all else all)
    in
      if fraction = "" andalso not keepsPoint then whole else concat [whole, ".", fraction]
    end

  fun convert {conversion, precision, keepsPoint, minus} r =
    let
      val d = decimal r
      fun write (places, trims) =
        positional {places = places, keepsPoint = keepsPoint, trims = trims}
      fun scientific layout ({digits, point} : decimal) =
        concat [write layout {digits = digits, point = 1},
                if Char.isUpper conversion then "E" else "e",
                if point < 1 then minus else "",
                StringCvt.padLeft #"0" 2 (Int.toString (abs (point - 1)))]
    in
      case Char.toLower conversion of
        #"f" => write (precision, false) (roundTo (#point d + precision) d)
      | #"e" => scientific (precision, false) (roundTo (precision + 1) d)
      | _ =>
          let
            val count = Int.max (precision, 1)
            val d = roundTo count d
          in
            if #point d < ~3 orelse #point d > count then scientific (count - 1, not keepsPoint) d
            else write (count - #point d, not keepsPoint) d
          end
    end
end
