(* Reals as bytes, in one byte order. *)
signature PACK_REAL =
sig
  (* The reals that are packed. *)
  type real

  (* How many bytes one value takes. *)
  val bytesPerElem : int
  (* Whether the most significant byte comes first. *)
  val isBigEndian : bool

  (* The bytes of a real. *)
  val toBytes : real -> word8 vector
  (* The real that the vector's first bytes hold. Raises `Subscript` if they are too few. *)
  val fromBytes : word8 vector -> real
  (* Reads value number `i` of a vector, which starts at byte `i * bytesPerElem`. *)
  val subVec : word8 vector * int -> real
  (* Reads value number `i` of an array, which starts at byte `i * bytesPerElem`. *)
  val subArr : word8 array * int -> real
  (* Writes value number `i` of an array, which starts at byte `i * bytesPerElem`. *)
  val update : word8 array * int * real -> unit
end
