(* The functions of WORD, for every width at once. *)
structure AnyWord =
struct
  open Numeric Numeric.Operators Bits

  fun signed (w : 'a) = (_prim "resize_signed" : 'a -> int64;) w

  fun toLarge w : word64 = resize w
  fun toLargeX w : word64 = resize (signed w)
  fun fromLarge (w : word64) = resize w
  val toLargeWord = toLarge
  val toLargeWordX = toLargeX
  val fromLargeWord = fromLarge

  fun toLargeInt w : intinf = convert w
  fun toLargeIntX w : intinf = convert (signed w)
  fun fromLargeInt (i : intinf) = resize i
  fun toInt w : int = convertOrWrap w
  fun toIntX w : int = convertOrWrap (signed w)
  fun fromInt (i : int) = resize i

  fun fmt radix w = Digits.ofWord (w, Numeral.baseOf radix)
  fun toString w = Digits.ofWord (w, 0w16)
  val scan = Numeral.scanWord
  fun fromString s = StringCvt.scanString (scan StringCvt.HEX) s
end

functor WordFn (eqtype t) : WORD =
struct
  open AnyWord
  type word = t

  val wordSize = toInt (widthOf (fromInt 0 : t))
end
