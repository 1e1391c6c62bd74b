structure SExpParser :
sig
  val parse : TextIO.instream -> SExp.value list
  val parseFile : string -> SExp.value list
end =
struct
  open SExp
  structure S = Substring

  (* Has the text from the fault on. *)
  exception Syntax of substring * string

  fun unexpected text =
    raise Syntax
      (text,
       concat
         ["parsing value, found '",
          case S.first text of
            SOME c => Char.toString c
          | NONE => "<eof>",
          "'"])

  fun skipSpace text =
    case S.dropl Char.isSpace text of
      text => if S.isPrefix ";" text then skipSpace (S.dropl (fn c => c <> #"\n") text) else text

  fun isInitial c = Char.isAlpha c orelse Char.contains "-+.@!$%&*/:<=>?^_~" c
  fun isInWord c = isInitial c orelse Char.isDigit c orelse c = #"#"

  fun unsigned word =
    if S.isEmpty (S.takel (Char.contains "+-~") word) then word else S.triml 1 word

  fun whole scan word =
    case scan S.getc word of
      SOME (x, rest) => if S.isEmpty rest then SOME x else NONE
    | NONE => NONE

  fun number word =
    if S.isEmpty (S.takel Char.isDigit (unsigned word)) then NONE
    else if S.isPrefix "0x" (unsigned word) then
      Option.map INT (whole (IntInf.scan StringCvt.HEX) word)
    else
      case whole (IntInf.scan StringCvt.DEC) word of
        SOME n => SOME (INT n)
      | NONE => Option.map FLOAT (whole Real.scan word)

  fun atom text =
    let
      val (word, rest) = S.splitl isInWord text
    in
      case (number word, S.string word) of
        (SOME v, _) => (v, rest)
      | (_, "#t") => (BOOL true, rest)
      | (_, "#f") => (BOOL false, rest)
      | _ =>
          if S.isEmpty (S.takel isInitial word) then unexpected text
          else (SYMBOL (Atom.atom' word), rest)
    end

  (* Reads what follows a backslash, by the rules of R6RS. *)
  fun escape text =
    let
      fun invalid () = raise Syntax (text, "invalid escape sequence")
      val skipBlanks = S.dropl (Char.contains " \t\r")
    in
      case (S.getc text, S.getc (skipBlanks text)) of
        (_, SOME (#"\n", rest)) => ("", skipBlanks rest)
      | (SOME (#"x", rest), _) =>
          let
            val (digits, rest) = S.splitl Char.isHexDigit rest
          in
            case (whole (IntInf.scan StringCvt.HEX) digits, S.getc rest) of
              (SOME n, SOME (#";", rest)) =>
                if n > 0x10ffff then invalid ()
                else
                  (if n < 256 then str (chr (IntInf.toInt n))
                   else UTF8.encode (Word.fromLargeInt n),
                   rest)
            | _ => invalid ()
          end
      | (SOME (c, rest), _) =>
          if Char.contains "abtnvfr\"\\" c then (valOf (String.fromString ("\\" ^ str c)), rest)
          else invalid ()
      | (NONE, _) => invalid ()
    end

  fun string (opening, pieces, text) =
    let
      val (plain, rest) = S.splitl (fn c => c <> #"\"" andalso c <> #"\\") text
      val pieces = S.string plain :: pieces
    in
      case S.getc rest of
        SOME (#"\"", rest) => (STRING (concat (rev pieces)), rest)
      | SOME (_, rest) =>
          (case escape rest of (piece, rest) => string (opening, piece :: pieces, rest))
      | NONE => raise Syntax (opening, "unclosed string")
    end

  fun value text =
    case S.getc text of
      SOME (#"(", rest) => list (SOME #")", [], rest)
    | SOME (#"[", rest) => list (SOME #"]", [], rest)
    | SOME (#"{", rest) => list (SOME #"}", [], rest)
    | SOME (#"'", rest) => (case value (skipSpace rest) of (v, rest) => (QUOTE v, rest))
    | SOME (#"\"", rest) => string (text, [], rest)
    | _ => atom text
  and list start = case items start of (values, rest) => (LIST values, rest)

  (* Reads values up to the closing bracket, or to the end if there is none. *)
  and items (closing, values, text) =
    let
      val text = skipSpace text
    in
      if S.first text = closing then (rev values, S.triml 1 text)
      else case value text of (v, rest) => items (closing, v :: values, rest)
    end

  fun place fault =
    let
      val (all, offset, _) = S.base fault
      val lines = S.fields (fn c => c = #"\n") (S.substring (all, 0, offset))
    in
      concat [Int.toString (length lines), ".", Int.toString (S.size (List.last lines) + 1)]
    end

  fun parse stream =
    let
      val text = S.full (TextIO.inputAll stream)
    in
      #1 (items (NONE, [], if S.isPrefix "\239\187\191" text then S.triml 3 text else text))
      handle Syntax (fault, problem) => raise Fail (concat ["error [", place fault, "]: ", problem])
    end

  fun parseFile path =
    case TextIO.openIn path of
      file => Finally.run (fn () => parse file, fn () => TextIO.closeIn file)
end
