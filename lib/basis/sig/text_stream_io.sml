(* Functional streams of text. *)
signature TEXT_STREAM_IO =
sig
  include STREAM_IO where type vector = string where type elem = char

  (* The next line, with its newline, and the stream after it; or `NONE` at the end. *)
  val inputLine : instream -> (string * instream) option
  (* Writes the characters of a substring. *)
  val outputSubstr : outstream * substring -> unit
end
