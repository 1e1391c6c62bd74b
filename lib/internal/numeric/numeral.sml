(* Reads integers and words of any width. *)
structure Numeral =
struct
  local
    open Numeric
  in
    fun baseOf StringCvt.BIN = 0w2 : word64
      | baseOf StringCvt.OCT = 0w8
      | baseOf StringCvt.DEC = 0w10
      | baseOf StringCvt.HEX = 0w16

    (* The value of a hexadecimal digit, or at least 16 for any other character. *)
    fun valueOf (c : char) : word64 =
      let
        (* An entry for each character from 0 to f: its value plus 0x30, or z if it is no digit. *)
        val values = "0123456789zzzzzzz:;<=>?zzzzzzzzzzzzzzzzzzzzzzzzzz:;<=>?"
        val place : word64 = resize c - 0wx30
      in
        if place < 0w55 then resize (Prim.vectorGet (values, resize place)) - 0wx30 else 0w16
      end

    fun parse (digits, base : word64) =
      (_import "simile_intinf_parse" : string * int64 * int32 -> intinf;)
        (digits, Prim.length digits, resize base)

    (* Whether the source starts with a minus sign, and what follows any sign. *)
    fun sign getc source =
      case getc source of
        SOME (#"~", rest) => (true, rest)
      | SOME (#"-", rest) => (true, rest)
      | SOME (#"+", rest) => (false, rest)
      | _ => (false, source)

    fun startsWithDigit base getc source =
      case getc source of
        SOME (c, _) => valueOf c < base
      | NONE => false

    (* Raises Overflow if the number is not of the result's type. *)
    fun digits (isWord, negative, base) getc source =
      let
        fun fit i = if isWord then convert i else convertOrWrap i
        fun large () =
          let
            val (text, rest) = StringCvt.splitl (fn c => valueOf c < base) getc source
            val i = parse (text, base)
          in
            SOME (fit (if negative then ~i else i), rest)
          end
        fun finish (i : int64, rest) = SOME (fit (if negative then ~i else i), rest)
        fun loop (n, rest) =
          case getc rest of
            NONE => finish (resize n, rest)
          | SOME (c, next) =>
              if valueOf c >= base then finish (resize n, rest)
              else if n >= 0wx0800000000000000 then large ()
              else loop (n * base + valueOf c, next)
      in
        if startsWithDigit base getc source then loop (0w0, source) else NONE
      end

    (* Skips 0x or 0X in base 16 and, for a word, 0w, 0wx or 0wX, if a digit follows. *)
    fun skipPrefix (isWord, base) getc source =
      let
        fun accept rest = if startsWithDigit base getc rest then rest else source
        fun afterX rest =
          case getc rest of
            SOME (c, rest) => if c = #"x" orelse c = #"X" then accept rest else source
          | NONE => source
        fun afterZero rest =
          case getc rest of
            SOME (#"w", rest) =>
              if not isWord then source
              else if base = 0w16 then afterX rest
              else accept rest
          | _ => if base = 0w16 then afterX rest else source
      in
        case getc source of
          SOME (#"0", rest) => afterZero rest
        | _ => source
      end

    fun scanInt radix getc source =
      let
        val (negative, rest) = sign getc (StringCvt.skipWS getc source)
      in
        digits (false, negative, baseOf radix) getc (skipPrefix (false, baseOf radix) getc rest)
      end

    fun scanWord radix getc source =
      digits
        (true, false, baseOf radix)
        getc
        (skipPrefix (true, baseOf radix) getc (StringCvt.skipWS getc source))
  end
end
