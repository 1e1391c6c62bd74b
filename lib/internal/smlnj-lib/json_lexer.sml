(* The tokens of RFC 8259. As in SML/NJ, a comment may stand for white space, and a number's point
   needs no digits after it. *)
structure JSONLexer =
struct
  open JSONSource
  exception Syntax of string

  fun fail ({line, ...} : source, problem) =
    raise Syntax (concat ["Error at line ", Int.toString (!line), ": ", problem])

  fun skipNewline (source as {line, ...} : source) = (line := !line + 1; skip (source, 1))

  fun skipComment source =
    case peek (source, 0) of
      #"\n" => (skipNewline source; skipComment source)
    | c =>
        if c = #"*" andalso peek (source, 1) = #"/" then skip (source, 2)
        else if isAtEnd source then fail (source, "unclosed comment")
        else (skip (source, 1); skipComment source)

  fun startsWith (source, word) =
    let
      fun from i =
        i = size word orelse (peek (source, i) = String.sub (word, i) andalso from (i + 1))
    in
      from 0
    end

  (* Consumes `word` if it comes next. *)
  fun accept (source, word) = startsWith (source, word) andalso (skip (source, size word); true)

  fun skipSpace source =
    case peek (source, 0) of
      #" " => (skip (source, 1); skipSpace source)
    | #"\t" => (skip (source, 1); skipSpace source)
    | #"\r" => (skip (source, 1); skipSpace source)
    | #"\n" => (skipNewline source; skipSpace source)
    | #"/" => if accept (source, "/*") then (skipComment source; skipSpace source) else #"/"
    | c => c

  (* The first character of the next token, which stays unconsumed. *)
  fun next source = case peek (source, 0) of c => if c > #"/" then c else skipSpace source

  fun literal (source, word) =
    if accept (source, word) then () else fail (source, "invalid literal identifier")

  fun codeUnit source =
    if List.all (fn i => Char.isHexDigit (peek (source, i))) [0, 1, 2, 3] then
      valOf (Word.fromString (take (source, 4)))
    else fail (source, "invalid Unicode escape sequence")

  fun codePoint source =
    let
      fun isIn (first : word, unit) = first <= unit andalso unit < first + 0wx400
      fun unpaired () = fail (source, "invalid Unicode surrogate pair")
      val high = codeUnit source
    in
      if isIn (0wxdc00, high) then unpaired ()
      else if not (isIn (0wxd800, high)) then high
      else if not (accept (source, "\\u")) then unpaired ()
      else
        case codeUnit source of
          low =>
            if isIn (0wxdc00, low) then 0wx10000 + (high - 0wxd800) * 0wx400 + (low - 0wxdc00)
            else unpaired ()
    end

  (* Reads what follows a backslash. *)
  fun escape source =
    let
      fun means text = (skip (source, 1); text)
    in
      case peek (source, 0) of
        #"\"" => means "\""
      | #"\\" => means "\\"
      | #"/" => means "/"
      | #"b" => means "\b"
      | #"f" => means "\f"
      | #"n" => means "\n"
      | #"r" => means "\r"
      | #"t" => means "\t"
      | #"u" => (skip (source, 1); UTF8.encode (codePoint source))
      | _ => fail (source, "invalid escape sequence")
    end

  fun multibyte source =
    case UTF8.getu (fn i => SOME (peek (source, i), i + 1)) 0 handle UTF8.Invalid => NONE of
      SOME (_, length) => take (source, length)
    | NONE => fail (source, "invalid UTF-8")

  fun isPlain c = c >= #" " andalso c < #"\128" andalso c <> #"\"" andalso c <> #"\\"

  fun plainRun (source as {text = ref text, at = ref at, ...} : source) =
    let
      fun from i = if i < size text andalso isPlain (String.sub (text, i)) then from (i + 1) else i
    in
      take (source, from at - at)
    end

  (* The opening quote comes next. *)
  fun string source =
    let
      fun more pieces =
        case (plainRun source, peek (source, 0)) of
          (run, #"\"") =>
            (skip (source, 1); if null pieces then run else concat (rev (run :: pieces)))
        | (run, #"\\") => (skip (source, 1); more (escape source :: run :: pieces))
        | (run, c) =>
            if c >= #"\128" then more (multibyte source :: run :: pieces)
            else if c >= #" " then more (run :: pieces)
            else if isAtEnd source then fail (source, "unclosed string")
            else fail (source, "non-printing ASCII character")
    in
      skip (source, 1);
      more []
    end

  val powersOfTen =
    Vector.fromList [1E0, 1E1, 1E2, 1E3, 1E4, 1E5, 1E6, 1E7, 1E8, 1E9, 1E10, 1E11, 1E12, 1E13, 1E14,
                     1E15]

  (* Returns an INT or a FLOAT. Short numbers are computed as they are read, which is exact. *)
  fun number source =
    let
      fun digits (i, value : Word64.word) =
        case peek (source, i) of
          c =>
            if Char.isDigit c then digits (i + 1, value * 0w10 + Word64.fromInt (ord c - 48))
            else (i, value)
      fun someDigits i =
        if Char.isDigit (peek (source, i)) then digits (i, 0w0)
        else fail (source, "invalid number syntax")
      val isNegative = peek (source, 0) = #"-"
      val first = if isNegative then 1 else 0
      val (point, whole) =
        if peek (source, first) = #"0" then (first + 1, 0w0) else someDigits first
      val (stop, mantissa) =
        if peek (source, point) = #"." then digits (point + 1, whole) else (point, whole)
      fun magnitude () = (_prim "convert" : word64 -> int64;) mantissa
      fun longFloat length =
        let
          val text = take (source, length)
          val text =
            if stop = point + 1 then String.translate (fn #"." => "" | c => str c) text else text
          val r = valOf (Real.fromString text)
        in
          if Real.isFinite r then JSON.FLOAT r
          else fail (source, "number exceeds maximum number of digits")
        end
    in
      if Char.toLower (peek (source, stop)) = #"e" then
        longFloat
          (#1 (someDigits (if Char.contains "+-" (peek (source, stop + 1)) then stop + 2
                           else stop + 1)))
      else if stop = point then
        if stop > 18 then JSON.INT (valOf (IntInf.fromString (take (source, stop))))
        else
          (skip (source, stop);
           JSON.INT (Int64.toLarge (if isNegative then ~(magnitude ()) else magnitude ())))
      else if stop > 16 then longFloat stop
      else
        case Rounding.ofInteger (magnitude ()) / Vector.sub (powersOfTen, stop - point - 1) of
          r => (skip (source, stop); JSON.FLOAT (if isNegative then ~r else r))
    end
end
