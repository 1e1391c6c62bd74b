signature SML90 =
sig
  type instream
  type outstream

  exception Abs
  and Quot
  and Prod
  and Neg
  and Sum
  and Diff
  and Floor
  and Exp
  exception Sqrt
  and Ln
  and Ord
  and Mod
  and Interrupt
  exception Io of string

  val sqrt : real -> real
  val exp : real -> real
  val ln : real -> real
  val sin : real -> real
  val cos : real -> real
  val arctan : real -> real

  val ord : string -> int
  val chr : int -> string
  val explode : string -> string list
  val implode : string list -> string

  val std_in : instream
  val open_in : string -> instream
  val input : instream * int -> string
  val lookahead : instream -> string
  val end_of_stream : instream -> bool
  val close_in : instream -> unit

  val std_out : outstream
  val open_out : string -> outstream
  val output : outstream * string -> unit
  val close_out : outstream -> unit
end
