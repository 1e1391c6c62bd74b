(* Words of one size as bytes, in one byte order. *)
signature PACK_WORD =
sig
  (* How many bytes one value takes. *)
  val bytesPerElem : int
  (* Whether the most significant byte comes first. *)
  val isBigEndian : bool

  (* Reads value number `i` of a vector, which starts at byte `i * bytesPerElem`. *)
  val subVec : word8 vector * int -> word64
  (* Like `subVec`, but copies the top bit into the higher ones. *)
  val subVecX : word8 vector * int -> word64
  (* Reads value number `i` of an array, which starts at byte `i * bytesPerElem`. *)
  val subArr : word8 array * int -> word64
  (* Like `subArr`, but copies the top bit into the higher ones. *)
  val subArrX : word8 array * int -> word64
  (* Writes value number `i` of an array, which starts at byte `i * bytesPerElem`. *)
  val update : word8 array * int * word64 -> unit
end
