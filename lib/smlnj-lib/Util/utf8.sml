structure UTF8 :> UTF8 =
struct
  type wchar = word
  val maxCodePoint : wchar = 0wx10ffff
  val replacementCodePoint : wchar = 0wxfffd
  exception Incomplete
  exception Invalid
  datatype decode_strategy = STRICT | REPLACE

  fun code c = Word.fromInt (ord c)
  fun byte w = chr (Word.toInt w)

  (* The ranges are those of table 3-7 of the Unicode Standard. *)
  fun getWC strategy getc stream =
    let
      fun bad (fault, rest) =
        if strategy = STRICT then raise fault else SOME (replacementCodePoint, rest)
      fun continue (0, bits, _, _, rest) = SOME (bits, rest)
        | continue (count, bits, low, high, stream) =
            case getc stream of
              NONE => bad (Incomplete, stream)
            | SOME (c, rest) =>
                if code c < low orelse code c > high then bad (Invalid, stream)
                else continue (count - 1, bits * 0w64 + code c - 0wx80, 0wx80, 0wxbf, rest)
      fun start (first, rest) =
        let
          val low =
            case first of
              0wxe0 => 0wxa0
            | 0wxf0 => 0wx90
            | _ => 0wx80
          val high =
            case first of
              0wxed => 0wx9f
            | 0wxf4 => 0wx8f
            | _ => 0wxbf
        in
          if first < 0wxc2 orelse first > 0wxf4 then bad (Invalid, rest)
          else if first < 0wxe0 then continue (1, first - 0wxc0, low, high, rest)
          else if first < 0wxf0 then continue (2, first - 0wxe0, low, high, rest)
          else continue (3, first - 0wxf0, low, high, rest)
        end
    in
      case getc stream of
        NONE => NONE
      | SOME (c, rest) => if Char.isAscii c then SOME (code c, rest) else start (code c, rest)
    end

  fun getWCStrict getc = getWC STRICT getc
  val getu = getWCStrict

  fun encode w =
    let
      fun lead (marker, shift) = byte (marker + Word.>> (w, shift))
      fun trail shift = byte (0wx80 + Word.>> (w, shift) mod 0w64)
    in
      if w < 0wx80 then str (byte w)
      else if w < 0wx800 then implode [lead (0wxc0, 0w6), trail 0w0]
      else if w < 0wx10000 then implode [lead (0wxe0, 0w12), trail 0w6, trail 0w0]
      else if w <= maxCodePoint then implode [lead (0wxf0, 0w18), trail 0w12, trail 0w6, trail 0w0]
      else raise Invalid
    end

  fun isAscii (w : wchar) = w < 0wx80
  fun toAscii w = byte (w mod 0wx80)
  fun fromAscii c = code c mod 0wx80

  fun toString w =
    if isAscii w then Char.toCString (byte w)
    else if w < 0wx10000 then "\\u" ^ StringCvt.padLeft #"0" 4 (Word.toString w)
    else "\\U" ^ StringCvt.padLeft #"0" 8 (Word.toString w)

  fun foldSubstring f acc text =
    case getu Substring.getc text of
      SOME (w, rest) => foldSubstring f (f (w, acc)) rest
    | NONE => acc

  fun fold f init s = foldSubstring f init (Substring.full s)
  fun size' text = foldSubstring (fn (_, n) => n + 1) 0 text
  fun size s = size' (Substring.full s)
  fun explode s = rev (fold op:: [] s)
  fun implode ws = concat (map encode ws)
  fun map f s = concat (rev (fold (fn (w, done) => encode (f w) :: done) [] s))
  fun app f = fold (fn (w, ()) => f w) ()

  fun exists wanted s =
    let
      fun search text =
        case getu Substring.getc text of
          SOME (w, rest) => wanted w orelse search rest
        | NONE => false
    in
      search (Substring.full s)
    end

  fun all holds s = not (exists (not o holds) s)
end
