(* The functions of INTEGER, for every width at once. *)
structure AnyInt =
struct
  open Numeric Numeric.Operators

  fun toLarge i : intinf = convert i
  fun fromLarge (i : intinf) = convertOrWrap i
  fun toInt i : int = convertOrWrap i
  fun fromInt (i : int) = convertOrWrap i

  fun quot (i : 'a, j) = (_prim "quot" : 'a * 'a -> 'a;) (i, j)
  fun rem (i : 'a, j) = (_prim "rem" : 'a * 'a -> 'a;) (i, j)

  fun sign i =
    if i < fromInt 0 then ~1
    else if i > fromInt 0 then 1
    else 0
  fun sameSign (i, j) = sign i = sign j

  fun fmt radix i = Digits.ofInt (i, Numeral.baseOf radix)
  fun toString i = Digits.ofInt (i, 0w10)
  val scan = Numeral.scanInt
  fun fromString s = StringCvt.scanString (scan StringCvt.DEC) s
end

functor IntegerFn (eqtype t) : INTEGER =
struct
  open AnyInt
  type int = t

  fun width () = widthOf (fromInt 0 : t)
  fun least () = Bits.<< (~1 : int64, resize (width () - 1) : word64)

  val precision = if width () = 0 then NONE else SOME (toInt (width ()))
  val minInt : t option = if width () = 0 then NONE else SOME (convert (least ()))
  val maxInt : t option = if width () = 0 then NONE else SOME (convert (Bits.notb (least ())))
end
