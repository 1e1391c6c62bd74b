structure NetProtDB : NET_PROT_DB =
struct
  open NetEntry

  type entry = int NetEntry.t

  val protocol = details
  fun search find = lookUp (find, fn a => Prim.toInt (Native.field (a, 2)))

  fun getByName name =
    search (fn a =>
      (_import "simile_protocol_by_name" : string * int64 array -> bool;) (Syscall.string name, a))

  fun getByNumber (number : int) =
    search (fn a =>
      (_import "simile_protocol_by_number" : int32 * int64 array -> bool;)
        (Numeric.convert number, a))
end
