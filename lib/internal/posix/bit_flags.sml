(* A new type of flags, whose bits lie within `mask`. *)
functor BitFlags (val mask : word32) =
struct
  datatype flags = Flags of word32

  local
    fun orb operands = (_prim "or" : word32 * word32 -> word32;) operands
    fun andb operands = (_prim "and" : word32 * word32 -> word32;) operands
  in
    fun fromC bits = Flags (andb (Numeric.resize bits, mask))
    fun toC (Flags bits) = Numeric.resize bits
    fun named name = fromC (Syscall.constant name)

    fun fromWord (w : word64) = fromC w
    fun toWord flags : word64 = toC flags

    val all = Flags mask
    fun flags list = Flags (foldl (fn (Flags a, b) => orb (a, b)) 0w0 list)
    fun intersect list = Flags (foldl (fn (Flags a, b) => andb (a, b)) mask list)
    fun clear (Flags a, Flags b) = Flags (b - andb (a, b))
    fun allSet (Flags a, Flags b) = andb (a, b) = a
    fun anySet (Flags a, Flags b) = andb (a, b) <> 0w0
  end
end
