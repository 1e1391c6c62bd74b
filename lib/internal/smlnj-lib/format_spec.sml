(* The items and format strings that Format and Scan share. *)
structure FormatSpec =
struct
  datatype fmt_item =
      ATOM of Atom.atom
    | LINT of LargeInt.int
    | INT of int
    | LWORD of LargeWord.word
    | WORD of word
    | WORD8 of Word8.word
    | BOOL of bool
    | CHR of char
    | STR of string
    | REAL of real
    | LREAL of LargeReal.real
    | LEFT of int * fmt_item
    | RIGHT of int * fmt_item

  exception BadFormat

  type field = {flags : string, width : int option, precision : int option, conversion : char}
  datatype piece = Text of string | Field of field

  fun hasFlag ({flags, ...} : field) flag = Char.contains flags flag

  fun radix #"o" = SOME StringCvt.OCT
    | radix #"d" = SOME StringCvt.DEC
    | radix c = if Char.toLower c = #"x" then SOME StringCvt.HEX else NONE

  fun isReal conversion = Char.contains "eEfFgG" conversion

  fun number text =
    case Substring.splitl Char.isDigit text of
      (digits, rest) =>
        (Int.fromString (Substring.string digits) handle Overflow => raise BadFormat, rest)

  (* Reads what follows a `%`. *)
  fun readField text =
    let
      val (flags, text) = Substring.splitl (Char.contains " +-~0#") text
      val (width, text) = number text
      val (precision, text) =
        case Substring.getc text of
          SOME (#".", text) => (case number text of (n, text) => (SOME (getOpt (n, 0)), text))
        | _ => (NONE, text)
      val (c, rest) =
        case Substring.getc text of
          SOME next => next
        | NONE => raise BadFormat
      val field =
        {flags = Substring.string flags, width = width, precision = precision, conversion = c}
      val isKnown =
        isReal c orelse c = #"s" orelse (Char.contains "doxXbc" c andalso not (isSome precision))
    in
      if isKnown andalso not (hasFlag field #" " andalso hasFlag field #"+") then
        (Field field, rest)
      else raise BadFormat
    end

  fun parse format =
    let
      fun pieces text =
        if Substring.isEmpty text then []
        else
          let
            val (piece, rest) =
              if Substring.isPrefix "%%" text then (Text "%", Substring.triml 2 text)
              else if Substring.isPrefix "%" text then readField (Substring.triml 1 text)
              else
                case Substring.splitl (fn c => c <> #"%") text of
                  (plain, rest) => (Text (Substring.string plain), rest)
          in
            piece :: pieces rest
          end
    in
      pieces (Substring.full format)
    end
end
