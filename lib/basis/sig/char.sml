(* Characters, their codes and their classes. *)
signature CHAR =
sig
  (* Characters, which are ordered by their codes. *)
  eqtype char
  (* Strings of these characters. *)
  eqtype string

  (* The character with the code 0. *)
  val minChar : char
  (* The character with the code `maxOrd`. *)
  val maxChar : char
  (* The highest code that a character can have. *)
  val maxOrd : int
  (* A character's code. *)
  val ord : char -> int
  (* The character with this code. Raises `Chr` if there is none. *)
  val chr : int -> char
  (* The character whose code is one higher. Raises `Chr` for `maxChar`. *)
  val succ : char -> char
  (* The character whose code is one lower. Raises `Chr` for `minChar`. *)
  val pred : char -> char
  (* Tells whether the first is `LESS` than, `EQUAL` to or `GREATER` than the second. *)
  val compare : char * char -> order
  (* Whether the first is less than the second. *)
  val < : char * char -> bool
  (* Whether the first is at most the second. *)
  val <= : char * char -> bool
  (* Whether the first is greater than the second. *)
  val > : char * char -> bool
  (* Whether the first is at least the second. *)
  val >= : char * char -> bool
  (* `contains s c` tells whether `c` occurs in `s`. *)
  val contains : string -> char -> bool
  (* `notContains s c` tells whether `c` is absent from `s`. *)
  val notContains : string -> char -> bool
  (* Turns a capital letter into a small one, and leaves other characters alone. *)
  val toLower : char -> char
  (* Turns a small letter into a capital, and leaves other characters alone. *)
  val toUpper : char -> char
  (* Whether its code is below 128. *)
  val isAscii : char -> bool
  (* Whether it is a letter. *)
  val isAlpha : char -> bool
  (* Whether it is a letter or a digit. *)
  val isAlphaNum : char -> bool
  (* Whether it is a control character, such as a newline. *)
  val isCntrl : char -> bool
  (* Whether it is one of 0 to 9. *)
  val isDigit : char -> bool
  (* Whether it leaves a visible mark, so not a space. *)
  val isGraph : char -> bool
  (* Whether it is one of 0 to 9, a to f, or A to F. *)
  val isHexDigit : char -> bool
  (* Whether it is a small letter. *)
  val isLower : char -> bool
  (* Whether it leaves a visible mark, or is the space. *)
  val isPrint : char -> bool
  (* Whether it is a space, a tab, a vertical tab, a line break or a form feed. *)
  val isSpace : char -> bool
  (* Whether it is visible, and neither a letter nor a digit. *)
  val isPunct : char -> bool
  (* Whether it is a capital letter. *)
  val isUpper : char -> bool

  (* Spells it as SML source would, with an escape if need be, in 8-bit text. *)
  val toString : char -> char8 vector
  (* Reads one character, or one SML escape, from a stream of 8-bit text. *)
  val scan : (char8, 'a) StringCvt.reader -> (char, 'a) StringCvt.reader
  (* Reads one character, or one SML escape, from the start of a string. *)
  val fromString : char8 vector -> char option
  (* Spells it as C source would, with an escape if need be. *)
  val toCString : char -> char8 vector
  (* Reads one character, or one C escape, from the start of a string. *)
  val fromCString : char8 vector -> char option
end
