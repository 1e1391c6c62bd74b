structure NetServDB : NET_SERV_DB =
struct
  open NetEntry

  type entry = (int * string) NetEntry.t

  fun port (entry : entry) = #1 (details entry)
  fun protocol (entry : entry) = #2 (details entry)

  (* C reads an empty protocol as any. *)
  fun search (protocol, find) =
    if protocol = SOME "" then NONE
    else
      lookUp (fn a => find (Syscall.string (getOpt (protocol, "")), a),
              fn a => (Prim.toInt (Native.field (a, 2)), CString.toString (Native.field (a, 3))))

  fun getByName (name, protocol) =
    search (protocol, fn (protocol, a) =>
      (_import "simile_service_by_name" : string * string * int64 array -> bool;)
        (Syscall.string name, protocol, a))

  fun getByPort (port : int, protocol) =
    search (protocol, fn (protocol, a) =>
      (_import "simile_service_by_port" : word16 * string * int64 array -> bool;)
        (Numeric.convert port, protocol, a))
end
