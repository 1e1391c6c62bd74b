signature JSON_STREAM_OUTPUT =
sig
  type outstream
  type printer
  val null : printer -> unit
  val boolean : printer * bool -> unit
  val int : printer * int -> unit
  val integer : printer * IntInf.int -> unit
  val float : printer * real -> unit
  val string : printer * string -> unit
  val beginObject : printer -> unit
  val objectKey : printer * string -> unit
  val endObject : printer -> unit
  val beginArray : printer -> unit
  val endArray : printer -> unit
  val new : outstream -> printer
  val new' : {strm : outstream, pretty : bool} -> printer
  val close : printer -> unit
  val value : printer * JSON.value -> unit
end
