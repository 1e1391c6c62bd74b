signature JSON_SOURCES =
sig
  type source
  val openStream : TextIO.instream -> source
  val openFile : string -> source
  val openString : string -> source
  val close : source -> unit
end

(* What both parsers show of their sources. *)
structure JSONSources :>
sig
  include JSON_SOURCES
  val reveal : source -> JSONSource.source
end =
struct
  open JSONSource
  fun reveal source = source
end
