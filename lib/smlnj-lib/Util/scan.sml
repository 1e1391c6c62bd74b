structure Scan : SCAN =
struct
  open FormatSpec
  structure P = ParserComb

  fun integer n = INT (Int.fromLarge n) handle Overflow => LINT n

  fun nonSpaces width getc stream =
    let
      fun more (count, chars, stream) =
        case (SOME count = width, getc stream) of
          (false, SOME (c, rest)) =>
            if Char.isSpace c then (chars, stream) else more (count + 1, c :: chars, rest)
        | _ => (chars, stream)
      val (chars, rest) = more (0, [], stream)
    in
      SOME (STR (implode (rev chars)), rest)
    end

  fun item ({conversion, width, ...} : field) =
    case (conversion, radix conversion) of
      (_, SOME base) => P.wrap (LargeInt.scan base, integer)
    | (#"b", _) => P.wrap (Bool.scan, BOOL)
    | (#"c", _) => P.wrap (P.eatChar (fn _ => true), CHR)
    | (#"s", _) => nonSpaces width
    | _ => P.wrap (Real.scan, REAL)

  (* White space may come before each field, and before each word of plain text. *)
  fun spaced parser = P.skipBefore Char.isSpace parser

  fun prepend (Field field, rest) = P.seqWith op:: (spaced (item field), rest)
    | prepend (Text text, rest) =
        foldr
          (fn (word, rest) => P.seqWith #2 (spaced (P.string word), rest))
          (if Char.isSpace (String.sub (text, size text - 1)) then spaced rest else rest)
          (String.tokens Char.isSpace text)

  fun scanf format = foldr prepend (P.result []) (parse format)
  fun sscanf format =
    case scanf format of parser => fn s => Option.map #1 (parser Substring.getc (Substring.full s))
end
