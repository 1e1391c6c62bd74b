(* Sets of options that the operating system holds as bits. *)
signature BIT_FLAGS =
sig
  (* A set of flags. *)
  eqtype flags

  (* The bits that the system uses for the set. *)
  val toWord : flags -> word64
  (* The set that these bits stand for. Bits that mean nothing are dropped. *)
  val fromWord : word64 -> flags
  (* The set of every flag. *)
  val all : flags
  (* The union of the sets. *)
  val flags : flags list -> flags
  (* The flags that are in every one of the sets. *)
  val intersect : flags list -> flags
  (* `clear (a, b)` is `b` without the flags of `a`. *)
  val clear : flags * flags -> flags
  (* `allSet (a, b)` tells whether `b` has every flag of `a`. *)
  val allSet : flags * flags -> bool
  (* Whether the two sets have a flag in common. *)
  val anySet : flags * flags -> bool
end
