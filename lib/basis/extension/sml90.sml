(* The initial basis of the Definition of 1990, in which a character is a string of length one. *)
structure SML90 :> SML90 =
struct
  type instream = TextIO.instream
  type outstream = TextIO.outstream

  exception Abs = Overflow
  exception Quot = Overflow
  exception Prod = Overflow
  exception Neg = Overflow
  exception Sum = Overflow
  exception Diff = Overflow
  exception Floor = Overflow
  exception Exp = Overflow
  exception Mod = Div
  exception Sqrt
  and Ln
  and Ord
  and Interrupt
  exception Io of string

  fun sqrt x = if x < 0.0 then raise Sqrt else Math.sqrt x
  fun exp x = let val y = Math.exp x in if Real.isFinite y then y else raise Exp end
  fun ln x = if x <= 0.0 then raise Ln else Math.ln x
  val sin = Math.sin
  val cos = Math.cos
  val arctan = Math.atan

  fun ord s = if s = "" then raise Ord else Char.ord (String.sub (s, 0))
  fun chr code = str (Char.chr code)
  fun explode s = map str (String.explode s)
  val implode = String.concat

  val std_in = TextIO.stdIn
  fun open_in name = TextIO.openIn name handle IO.Io _ => raise Io ("Cannot open " ^ name)
  val input = TextIO.inputN
  fun lookahead stream = getOpt (Option.map str (TextIO.lookahead stream), "")
  val end_of_stream = TextIO.endOfStream
  val close_in = TextIO.closeIn

  val std_out = TextIO.stdOut
  fun open_out name = TextIO.openOut name handle IO.Io _ => raise Io ("Cannot open " ^ name)
  fun output (stream, s) =
    TextIO.output (stream, s)
    handle IO.Io {cause = IO.ClosedStream, ...} => raise Io "Output stream is closed"
  val close_out = TextIO.closeOut
end
