(* The names that programs had before the 1997 revision. *)
signature SML90 =
sig
  (* A buffered source of elements. *)
  type instream
  (* A buffered destination for elements. *)
  type outstream

  (* Once raised by `abs`, and now the same as `Overflow`. *)
  exception Abs
  (* Once raised by `/`, and now the same as `Overflow`. *)
  and Quot
  (* Once raised by a product, and now the same as `Overflow`. *)
  and Prod
  (* Once raised by `~`, and now the same as `Overflow`. *)
  and Neg
  (* Once raised by `+`, and now the same as `Overflow`. *)
  and Sum
  (* Once raised by `-`, and now the same as `Overflow`. *)
  and Diff
  (* Once raised by `floor`, and now the same as `Overflow`. *)
  and Floor
  (* Raised by `exp` for a result that is too large. It is the same as `Overflow`. *)
  and Exp
  (* Raised by `sqrt` for a negative number. *)
  exception Sqrt
  (* Raised by `ln` for a number that is not positive. *)
  and Ln
  (* Raised by `ord` for the empty string. *)
  and Ord
  (* Once raised by `mod`, and now the same as `Div`. *)
  and Mod
  (* Once raised when the user interrupted the program. *)
  and Interrupt
  (* Raised when input or output fails, with a message. *)
  exception Io of string

  (* The square root. Raises `Sqrt` for a negative number. *)
  val sqrt : real -> real
  (* Raises `e` to this power. *)
  val exp : real -> real
  (* The logarithm to base `e`. Raises `Ln` unless the number is positive. *)
  val ln : real -> real
  (* The sine of an angle in radians. *)
  val sin : real -> real
  (* The cosine of an angle in radians. *)
  val cos : real -> real
  (* The angle in radians that has this tangent. *)
  val arctan : real -> real

  (* The code of a string's first character. Raises `Ord` if it has none. *)
  val ord : string -> int
  (* The string of the one character with this code. *)
  val chr : int -> string
  (* A string of length one for each character. *)
  val explode : string -> string list
  (* Joins a list of strings. *)
  val implode : string list -> string

  (* The program's standard input. *)
  val std_in : instream
  (* Opens a file for reading. *)
  val open_in : string -> instream
  (* Reads this many characters, or fewer if the stream ends first. *)
  val input : instream * int -> string
  (* The next character, which stays unread, or the empty string at the end. *)
  val lookahead : instream -> string
  (* Whether nothing is left to read. *)
  val end_of_stream : instream -> bool
  (* Closes an input stream. *)
  val close_in : instream -> unit

  (* The program's standard output. *)
  val std_out : outstream
  (* Opens a file for writing, and empties or creates it. *)
  val open_out : string -> outstream
  (* Writes a string. *)
  val output : outstream * string -> unit
  (* Flushes an output stream, and closes it. *)
  val close_out : outstream -> unit
end
