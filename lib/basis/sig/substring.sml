(* Parts of strings, taken without copying. *)
signature SUBSTRING =
sig
  (* A window on part of a string. *)
  type substring
  (* The characters that these strings hold. *)
  eqtype char
  (* The strings that these are parts of. *)
  eqtype string

  (* `sub (s, i)` is character `i`, counting from 0. Raises `Subscript` if there is none. *)
  val sub : substring * int -> char
  (* The number of characters. *)
  val size : substring -> int
  (* The underlying string, the index at which the part starts, and its length. *)
  val base : substring -> string * int * int
  (* `extract (s, i, SOME n)` is `n` characters from index `i`, and `NONE` all the rest. *)
  val extract : string * int * int option -> substring
  (* `substring (s, i, n)` is `n` characters from index `i`. It may raise `Subscript`. *)
  val substring : string * int * int -> substring
  (* The substring that covers a whole string. *)
  val full : string -> substring
  (* Copies the characters into a string of their own. *)
  val string : substring -> string
  (* Whether it has no characters. *)
  val isEmpty : substring -> bool
  (* The first character and the rest, or `NONE` if it is empty. It is a reader for scanners. *)
  val getc : substring -> (char * substring) option
  (* The first character, or `NONE` if it is empty. *)
  val first : substring -> char option
  (* Drops this many characters from the start, or all if there are fewer. *)
  val triml : int -> substring -> substring
  (* Drops this many characters from the end, or all if there are fewer. *)
  val trimr : int -> substring -> substring
  (* Like `extract`, but takes part of a substring, and counts from its start. *)
  val slice : substring * int * int option -> substring
  (* Joins a list of substrings into a string. *)
  val concat : substring list -> string
  (* Joins a list of substrings into a string, with the given separator between them. *)
  val concatWith : string -> substring list -> string
  (* The list of its characters. *)
  val explode : substring -> char list
  (* `isPrefix part s` tells whether `s` starts with `part`. *)
  val isPrefix : string -> substring -> bool
  (* `isSubstring part s` tells whether `part` occurs anywhere in `s`. *)
  val isSubstring : string -> substring -> bool
  (* `isSuffix part s` tells whether `s` ends with `part`. *)
  val isSuffix : string -> substring -> bool
  (* Orders two substrings as a dictionary would, by their characters' codes. *)
  val compare : substring * substring -> order
  (* Like `compare`, with the given order on characters. *)
  val collate : (char * char -> order) -> substring * substring -> order
  (* Splits just before the first character that fails the test. *)
  val splitl : (char -> bool) -> substring -> substring * substring
  (* Splits just after the last character that fails the test. *)
  val splitr : (char -> bool) -> substring -> substring * substring
  (* Splits after this many characters. Raises `Subscript` if there are too few. *)
  val splitAt : substring * int -> substring * substring
  (* Drops characters from the start while they pass the test. *)
  val dropl : (char -> bool) -> substring -> substring
  (* Drops characters from the end while they pass the test. *)
  val dropr : (char -> bool) -> substring -> substring
  (* Keeps characters from the start while they pass the test. *)
  val takel : (char -> bool) -> substring -> substring
  (* Keeps characters from the end while they pass the test. *)
  val taker : (char -> bool) -> substring -> substring
  (* Splits just before the string's first occurrence, or at the end if there is none. *)
  val position : string -> substring -> substring * substring
  (* From the start of the first to the end of the second, in one string. It may raise `Span`. *)
  val span : substring * substring -> substring
  (* Replaces each character by the string that the function gives for it. *)
  val translate : (char -> string) -> substring -> string
  (* Splits at the characters that pass the test, and drops the empty pieces. *)
  val tokens : (char -> bool) -> substring -> substring list
  (* Splits at the characters that pass the test, and keeps the empty pieces. *)
  val fields : (char -> bool) -> substring -> substring list
  (* Calls the function on each character, first to last. *)
  val app : (char -> unit) -> substring -> unit
  (* Passes each character and the result so far to the function, first to last. *)
  val foldl : (char * 'a -> 'a) -> 'a -> substring -> 'a
  (* Passes each character and the result so far to the function, last to first. *)
  val foldr : (char * 'a -> 'a) -> 'a -> substring -> 'a
end
