(* Conversions between bytes and characters. *)
signature BYTE =
sig
  (* The character whose code is the byte. *)
  val byteToChar : word8 -> char
  (* The character's code, as a byte. *)
  val charToByte : char -> word8
  (* The string with one character for each byte. *)
  val bytesToString : word8 vector -> string
  (* The code of each of the string's characters. *)
  val stringToBytes : string -> word8 vector
  (* Reads a slice of a vector of bytes as a string. *)
  val unpackStringVec : word8 VectorSlice.slice -> string
  (* Reads a slice of an array of bytes as a string. *)
  val unpackString : word8 ArraySlice.slice -> string
  (* Writes a substring's codes into the array, from the given index on. *)
  val packString : word8 array * int * substring -> unit
end
