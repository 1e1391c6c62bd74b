signature UNSAFE_RAW_ARRAY =
sig
  type 'a rawarr
  val alloc : int -> 'a rawarr
  val toArray : 'a rawarr -> 'a array
  val uninitIsNop : 'a rawarr -> bool
  val uninit : 'a rawarr * int -> unit
end
