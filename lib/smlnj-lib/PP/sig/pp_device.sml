signature PP_DEVICE =
sig
  type device
  type style

  val sameStyle : style * style -> bool
  val pushStyle : device * style -> unit
  val popStyle : device -> unit
  val defaultStyle : device -> style

  val maxDepth : device -> int option
  val setMaxDepth : device * int option -> unit
  val ellipses : device -> string * int
  val setEllipses : device * string -> unit
  val setEllipsesWithSz : device * string * int -> unit
  val lineWidth : device -> int option
  val setLineWidth : device * int option -> unit
  val maxIndent : device -> int option
  val setMaxIndent : device * int option -> unit
  val textWidth : device -> int option
  val setTextWidth : device * int option -> unit

  val indent : device * int -> unit
  val space : device * int -> unit
  val newline : device -> unit
  val string : device * string -> unit
  val char : device * char -> unit
  val flush : device -> unit
end
