(* The primitives that all numeric types share. Their types promise too much: a type variable
   stands only for the types that the primitive takes, and each structure's signature picks one. *)
structure Numeric =
struct
  fun convert (x : 'a) : 'b = (_prim "convert" : 'a -> 'b;) x
  (* For the conversions that programs call: it raises Overflow only where arithmetic does. *)
  fun convertOrWrap (x : 'a) : 'b = (_prim "narrow" : 'a -> 'b;) x
  fun resize (x : 'a) : 'b = (_prim "resize" : 'a -> 'b;) x

  (* A constant of each instance; 0 for intinf. *)
  fun widthOf (x : 'a) = (_prim "bit_width" : 'a option -> int64;) (SOME x)

  (* Whether an integer surely fits in an int64; cheap, as the bounds are small intinfs. *)
  fun isSmall i =
    widthOf i <> 0
    orelse ~0x2000000000000000 < (convert i : intinf)
           andalso (convert i : intinf) < 0x2000000000000000

  fun bitLength i = (_import "simile_intinf_bit_length" : intinf -> int64;) i

  structure Operators =
  struct
    fun (x : 'a) + y = (_prim "add" : 'a * 'a -> 'a;) (x, y)
    fun (x : 'a) - y = (_prim "subtract" : 'a * 'a -> 'a;) (x, y)
    fun (x : 'a) * y = (_prim "multiply" : 'a * 'a -> 'a;) (x, y)
    fun (x : 'a) div y = (_prim "div" : 'a * 'a -> 'a;) (x, y)
    fun (x : 'a) mod y = (_prim "mod" : 'a * 'a -> 'a;) (x, y)
    fun ~(x : 'a) = (_prim "negate" : 'a -> 'a;) x
    fun abs (x : 'a) = (_prim "abs" : 'a -> 'a;) x
    fun (x : 'a) < y = (_prim "less" : 'a * 'a -> bool;) (x, y)
    fun (x : 'a) <= y = (_prim "less_equal" : 'a * 'a -> bool;) (x, y)
    fun (x : 'a) > y = (_prim "greater" : 'a * 'a -> bool;) (x, y)
    fun (x : 'a) >= y = (_prim "greater_equal" : 'a * 'a -> bool;) (x, y)

    fun compare (x, y) =
      if x < y then LESS
      else if x > y then GREATER
      else EQUAL
    fun min (x, y) = if x < y then x else y
    fun max (x, y) = if x > y then x else y
  end
end
