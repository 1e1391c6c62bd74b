structure Uniform =
struct
  (* Reduces random bits to a number from `low` to `high`, which may be further apart than an int
     can say. *)
  fun within (low, high) (bits : Word64.word) =
    case (Int.precision, Word64.fromInt high - Word64.fromInt low + 0w1) of
      (NONE, _) => low + Word64.toInt bits mod (high - low + 1)
    | (_, 0w0) => Word64.toIntX bits
    | (_, count) => Word64.toIntX (Word64.fromInt low + bits mod count)
end
