(* A window on part of a string. *)
type substring = char VectorSlice.slice
