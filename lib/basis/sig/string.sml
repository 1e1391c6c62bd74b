(* Immutable strings, indexed from 0 and ordered by their characters' codes. *)
signature STRING =
sig
  (* Sequences of characters that never change. *)
  eqtype string
  (* The characters that these strings hold. *)
  eqtype char

  (* The greatest length that a string can have. *)
  val maxSize : int
  (* The number of characters. *)
  val size : string -> int
  (* `sub (s, i)` is character `i`, counting from 0. Raises `Subscript` if there is none. *)
  val sub : string * int -> char
  (* `extract (s, i, SOME n)` is `n` characters from index `i`, and `NONE` all the rest. *)
  val extract : string * int * int option -> string
  (* `substring (s, i, n)` is `n` characters from index `i`. It may raise `Subscript`. *)
  val substring : string * int * int -> string
  (* Joins two strings. *)
  val ^ : string * string -> string
  (* Joins a list of strings. *)
  val concat : string list -> string
  (* Joins a list of strings, with the given separator between them. *)
  val concatWith : string -> string list -> string
  (* The string of just this character. *)
  val str : char -> string
  (* The string of the list's characters. *)
  val implode : char list -> string
  (* The list of the string's characters. *)
  val explode : string -> char list
  (* Replaces each character by the function's result for it. *)
  val map : (char -> char) -> string -> string
  (* Replaces each character by the string that the function gives for it. *)
  val translate : (char -> string) -> string -> string
  (* Splits at the characters that pass the test, and drops the empty pieces. *)
  val tokens : (char -> bool) -> string -> string list
  (* Splits at the characters that pass the test, and keeps the empty pieces. *)
  val fields : (char -> bool) -> string -> string list
  (* `isPrefix part s` tells whether `s` starts with `part`. *)
  val isPrefix : string -> string -> bool
  (* `isSubstring part s` tells whether `part` occurs anywhere in `s`. *)
  val isSubstring : string -> string -> bool
  (* `isSuffix part s` tells whether `s` ends with `part`. *)
  val isSuffix : string -> string -> bool
  (* Orders two strings as a dictionary would, by their characters' codes. *)
  val compare : string * string -> order
  (* Like `compare`, with the given order on characters. *)
  val collate : (char * char -> order) -> string * string -> order
  (* Whether the first is less than the second. *)
  val < : string * string -> bool
  (* Whether the first is at most the second. *)
  val <= : string * string -> bool
  (* Whether the first is greater than the second. *)
  val > : string * string -> bool
  (* Whether the first is at least the second. *)
  val >= : string * string -> bool

  (* Spells it as SML source would, with escapes but no quotes, in 8-bit text. *)
  val toString : string -> char8 vector
  (* Reads printable characters and SML escapes from a stream of 8-bit text. *)
  val scan : (char8, 'a) StringCvt.reader -> (string, 'a) StringCvt.reader
  (* Reads printable characters and SML escapes, as far as they are valid. *)
  val fromString : char8 vector -> string option
  (* Spells it as C source would, with escapes but no quotes. *)
  val toCString : string -> char8 vector
  (* Reads printable characters and C escapes, as far as they are valid. *)
  val fromCString : char8 vector -> string option
end
