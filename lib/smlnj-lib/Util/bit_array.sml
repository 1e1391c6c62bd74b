structure BitArray :> BIT_ARRAY =
struct
  (* Element i is bit i mod 64 of word i div 64. The bits past the length are zero. *)
  type array = {length : int, words : Word64.word Array.array}
  type elem = bool
  type vector = bool Vector.vector

  val maxLen = Array.maxLen
  fun length (a : array) = #length a

  fun word ({words, ...} : array, i) = if i < Array.length words then Array.sub (words, i) else 0w0
  fun wordOf i = Int.quot (i, 64)
  fun maskOf i = Word64.<< (0w1, Word.andb (Word.fromInt i, 0w63))

  fun modifyWords f ({length, words} : array) =
    Array.modifyi
      (fn (i, w) =>
         if i = wordOf length then Word64.andb (f (i, w), maskOf length - 0w1) else f (i, w))
      words

  fun fromWords (length, f) =
    if length < 0 orelse length > maxLen then raise Size
    else
      case {length = length, words = Array.array (wordOf length + 1, 0w0)} of
        a => (modifyWords (fn (i, _) => f i) a; a)

  fun array (length, bit) = fromWords (length, fn _ => if bit then Word64.notb 0w0 else 0w0)

  fun sub ({length, words} : array, i) =
    if i < 0 orelse i >= length then raise Subscript
    else Word64.andb (Array.sub (words, wordOf i), maskOf i) <> 0w0

  fun update (a as {words, ...} : array, i, bit) =
    if sub (a, i) = bit then ()
    else Array.update (words, wordOf i, Word64.xorb (Array.sub (words, wordOf i), maskOf i))

  fun setBit (a, i) = update (a, i, true)
  fun clrBit (a, i) = update (a, i, false)

  fun foldli f init a =
    let
      fun from (i, acc) = if i = length a then acc else from (i + 1, f (i, sub (a, i), acc))
    in
      from (0, init)
    end

  fun foldri f init a =
    let
      fun from (i, acc) = if i < 0 then acc else from (i - 1, f (i, sub (a, i), acc))
    in
      from (length a - 1, init)
    end

  fun findi wanted a =
    let
      fun from i =
        if i = length a then NONE
        else if wanted (i, sub (a, i)) then SOME (i, sub (a, i))
        else from (i + 1)
    in
      from 0
    end

  fun foldl f = foldli (fn (_, bit, acc) => f (bit, acc))
  fun foldr f = foldri (fn (_, bit, acc) => f (bit, acc))
  fun appi f = foldli (fn (i, bit, ()) => f (i, bit)) ()
  fun app f = appi (f o #2)
  fun modifyi f a = appi (fn (i, bit) => update (a, i, f (i, bit))) a
  fun modify f = modifyi (f o #2)
  fun find wanted a = Option.map #2 (findi (wanted o #2) a)
  fun exists wanted a = isSome (find wanted a)
  fun all holds a = not (exists (not o holds) a)

  fun tabulate (length, f) = case array (length, false) of a => (modifyi (f o #1) a; a)
  fun fromVector v = tabulate (Vector.length v, fn i => Vector.sub (v, i))
  fun fromList bits = fromVector (Vector.fromList bits)
  fun vector a = Vector.tabulate (length a, fn i => sub (a, i))
  val toVector = vector
  fun toList a = foldr op:: [] a
  fun collate compare (a, b) = Vector.collate compare (vector a, vector b)

  fun copyVec {src, dst, di} =
    if di < 0 orelse di > length dst - Vector.length src then raise Subscript
    else Vector.appi (fn (i, bit) => update (dst, di + i, bit)) src

  fun copy {src, dst, di} = copyVec {src = vector src, dst = dst, di = di}

  fun bits (length, set) =
    case array (length, false) of a => (List.app (fn i => setBit (a, i)) set; a)
  fun getBits a = foldri (fn (i, bit, set) => if bit then i :: set else set) [] a

  (* The text is a hexadecimal number, whose lowest bit is element 0. *)
  fun toString a =
    let
      val count = Int.quot (length a + 3, 4)
      fun digit i = Word64.toInt (word (a, wordOf i) div maskOf i mod 0w16)
    in
      CharVector.tabulate (count, fn i =>
        String.sub ("0123456789abcdef", digit (4 * (count - 1 - i))))
    end

  fun fromString s =
    let
      fun digit i =
        valOf (Word64.fromString (String.substring (s, size s - 1 - Int.quot (i, 4), 1)))
      fun bit i = Word64.andb (digit i, maskOf (Int.rem (i, 4))) <> 0w0
    in
      if CharVector.all Char.isHexDigit s then SOME (tabulate (4 * size s, bit)) else NONE
    end

  fun combine f (a, b, length) = fromWords (length, fn i => f (word (a, i), word (b, i)))
  fun andb operands = combine Word64.andb operands
  fun orb operands = combine Word64.orb operands
  fun xorb operands = combine Word64.xorb operands
  fun notb a = fromWords (length a, fn i => Word64.notb (word (a, i)))
  fun union a b = modifyWords (fn (i, w) => Word64.orb (w, word (b, i))) a
  fun intersection a b = modifyWords (fn (i, w) => Word64.andb (w, word (b, i))) a
  fun complement a = modifyWords (Word64.notb o #2) a

  fun isZero (a : array) = Array.all (fn w => w = 0w0) (#words a)
  fun eqBits (a, b) = isZero (xorb (a, b, Int.max (length a, length b)))
  fun equal (a, b) = length a = length b andalso eqBits (a, b)

  fun extend0 (a, n) =
    if n < 0 then raise Size else fromWords (Int.max (n, length a), fn i => word (a, i))
  fun extend1 (a, n) = notb (extend0 (notb a, n))

  fun lshift (a, n) =
    if n < 0 then raise Size else tabulate (length a + n, fn i => i >= n andalso sub (a, i - n))
  fun rshift (a, n) =
    if n < 0 then raise Size else tabulate (Int.max (0, length a - n), fn i => sub (a, i + n))
  fun << (a, n) =
    if n > Word.fromInt (maxLen - length a) then raise Size else lshift (a, Word.toInt n)
  fun >> (a, n) = rshift (a, Word.toInt (Word.min (n, Word.fromInt (length a))))
end
