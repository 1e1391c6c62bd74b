(* RFC 4648. *)
structure Base64 : BASE64 =
struct
  exception Incomplete
  exception Invalid of int * char

  val alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

  fun digitOf c =
    if Char.isUpper c then SOME (ord c - ord #"A")
    else if Char.isLower c then SOME (ord c - ord #"a" + 26)
    else if Char.isDigit c then SOME (ord c - ord #"0" + 52)
    else if c = #"+" then SOME 62
    else if c = #"/" then SOME 63
    else NONE

  fun isBase64 c = isSome (digitOf c)

  fun encodeSlice bytes =
    let
      val length = Word8VectorSlice.length bytes
      fun byte i = if i < length then Word8.toLarge (Word8VectorSlice.sub (bytes, i)) else 0w0
      fun digit i =
        let
          val place = Int.rem (i, 4)
          val first = 3 * Int.quot (i, 4) + Int.quot (3 * place, 4)
          val shift = Word.fromInt (10 - Int.rem (6 * place, 8))
          val bits = Word64.>> (byte first * 0w256 + byte (first + 1), shift)
        in
          if first < length then String.sub (alphabet, Word64.toInt (bits mod 0w64)) else #"="
        end
    in
      CharVector.tabulate (4 * Int.quot (length + 2, 3), digit)
    end

  fun encode bytes = encodeSlice (Word8VectorSlice.full bytes)

  fun decodeSkipping skipped text =
    let
      val length = Substring.size text
      val bytes = Word8Array.array (length - Int.quot (length, 4), 0w0)
      (* `place` counts the characters of the current group of four, with its padding. *)
      fun step (i, place, isPadded, bits : Word32.word, count) =
        if i = length then
          if place = 0 then Word8ArraySlice.vector (Word8ArraySlice.slice (bytes, 0, SOME count))
          else raise Incomplete
        else
          let
            val c = Substring.sub (text, i)
            val next = if place = 3 then 0 else place + 1
          in
            case (digitOf c, isPadded) of
              (SOME digit, false) =>
                let
                  val bits = bits * 0w64 + Word32.fromInt digit
                  val byte = Word32.>> (bits, Word.fromInt (6 - 2 * place))
                in
                  if place = 0 then step (i + 1, next, false, bits, count)
                  else
                    (Word8Array.update (bytes, count, Word8.fromLarge (Word32.toLarge byte));
                     step (i + 1, next, false, bits, count + 1))
                end
            | _ =>
                if c = #"=" andalso place >= 2 then step (i + 1, next, true, bits, count)
                else if skipped c then step (i + 1, place, isPadded, bits, count)
                else raise Invalid (i, c)
          end
    in
      step (0, 0, false, 0w0, 0)
    end

  fun decodeSlice text = decodeSkipping Char.isSpace text
  fun decodeSliceStrict text = decodeSkipping (fn _ => false) text
  fun decode s = decodeSlice (Substring.full s)
  fun decodeStrict s = decodeSliceStrict (Substring.full s)
end
