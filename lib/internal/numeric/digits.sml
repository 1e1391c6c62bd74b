(* Writes integers and words in base 2, 8, 10 or 16. *)
structure Digits =
struct
  local
    open Prim Index Numeric
  in
    (* Room for `count` digits, after the sign if there is one. *)
    fun unfilled (negative, count) =
      if negative then
        let
          val a = arrayNew (count + 1)
        in
          set (a, 0, #"~");
          a
        end
      else arrayNew count

    (* Comparisons find the length, since they need not wait for each other as divisions do. *)
    fun decimalLength (n : word64) : int64 =
      let
        fun above limit : int64 = if n >= limit then 1 else 0
      in
        if n < 0w10000 then 1 + above 0w10 + above 0w100 + above 0w1000
        else if n < 0w10000000000 then
          5 + above 0w100000 + above 0w1000000 + above 0w10000000 + above 0w100000000
          + above 0w1000000000
        else 10 + decimalLength (n div 0w10000000000)
      end

    fun decimal (negative, n : word64) : string =
      let
        val text = unfilled (negative, decimalLength n)
        fun put (i, digit : int64) = set (text, i, resize (digit + 48))
        fun fill (n, i) =
          if n < 0w10 then put (i, resize n)
          else
            let
              val rest = n div 0w100
              val pair : int64 = resize n - resize rest * 100
              (* This divides by 10, exactly so for a number below 100. *)
              val tens : int64 = resize ((resize (pair * 103) : word64) div 0w1024)
            in
              put (i, pair - tens * 10);
              put (i - 1, tens);
              if rest = 0w0 then () else fill (rest, i - 2)
            end
      in
        fill (n, length text - 1);
        freeze text
      end

    fun inPowerOfTwo (negative, n : word64, base : word64) : string =
      let
        val bits : word64 =
          if base = 0w16 then 0w4
          else if base = 0w8 then 0w3
          else 0w1
        fun shift n = Bits.>> (n, bits)
        fun count (n, digits) = if n < base then digits else count (shift n, digits + 1)
        val text = unfilled (negative, count (n, 1))
        fun fill (n, i) =
          let
            val rest = shift n
          in
            set (text, i, vectorGet ("0123456789ABCDEF", Bits.andb (resize n, resize base - 1)));
            if rest = 0w0 then freeze text else fill (rest, i - 1)
          end
      in
        fill (n, length text - 1)
      end

    fun ofMagnitude (negative, n, base : word64) =
      if base = 0w10 then decimal (negative, n) else inPowerOfTwo (negative, n, base)

    fun ofLarge (i : intinf, base : word64) : string =
      let
        val buffer = arrayNew (bitLength i div (if base = 0w2 then 1 else 3) + 3)
        val count =
          (_import "simile_intinf_format" : intinf * int32 * char array -> int64;)
            (i, resize base, buffer)
        val text = unfilled (i < 0, count)
      in
        copy (text, length text - count, buffer, 0, count);
        freeze text
      end

    fun ofInt (i, base) =
      if isSmall i then
        let
          val i : int64 = convert i
        in
          ofMagnitude (i < 0, resize (if i < 0 then 0 - i else i), base)
        end
      else ofLarge (convert i, base)

    fun ofWord (w, base) = ofMagnitude (false, resize w, base)
  end
end
