(* IMPERATIVE_IO is spelled out, because SML cannot include it and then refine its StreamIO. *)

(* Reading and writing text: files, the terminal and strings. *)
signature TEXT_IO =
sig
  (* The layer below, in which reading gives a new stream and leaves the old one as it was. *)
  structure StreamIO : TEXT_STREAM_IO
    where type reader = TextPrimIO.reader
    where type writer = TextPrimIO.writer
    where type pos = TextPrimIO.pos

  (* A run of elements: a string, or a vector of bytes. *)
  type vector = StreamIO.vector
  (* What a stream carries: characters or bytes. *)
  type elem = StreamIO.elem
  (* A buffered source of elements. *)
  type instream
  (* A buffered destination for elements. *)
  type outstream

  (* Reads what is available, and waits if nothing is. The result is empty at the end. *)
  val input : instream -> vector
  (* Reads one element, or gives `NONE` at the end. *)
  val input1 : instream -> elem option
  (* Reads this many elements, or fewer if the stream ends first. *)
  val inputN : instream * int -> vector
  (* Reads everything up to the end. *)
  val inputAll : instream -> vector
  (* How many elements, up to this number, can be read at once; `NONE` if it would wait. *)
  val canInput : instream * int -> int option
  (* The next element, which stays unread, or `NONE` at the end. *)
  val lookahead : instream -> elem option
  (* Closes the stream and releases its source. *)
  val closeIn : instream -> unit
  (* Whether nothing is left to read. It may wait for input to find out. *)
  val endOfStream : instream -> bool
  (* Writes the elements. Raises `IO.Io` if that fails, or the stream is closed. *)
  val output : outstream * vector -> unit
  (* Writes one element. *)
  val output1 : outstream * elem -> unit
  (* Sends on whatever is waiting in the buffer. *)
  val flushOut : outstream -> unit
  (* Flushes the stream, closes it and releases its destination. *)
  val closeOut : outstream -> unit
  (* Wraps a functional stream in one that remembers how far it has been read. *)
  val mkInstream : StreamIO.instream -> instream
  (* The functional stream of what is still unread. *)
  val getInstream : instream -> StreamIO.instream
  (* Makes later reads come from this functional stream. *)
  val setInstream : instream * StreamIO.instream -> unit
  (* Wraps a lower-level stream in one that can be redirected. *)
  val mkOutstream : StreamIO.outstream -> outstream
  (* Flushes the stream, and gives the lower-level one that it writes to. *)
  val getOutstream : outstream -> StreamIO.outstream
  (* Flushes the stream, and makes later writes go to this lower-level one. *)
  val setOutstream : outstream * StreamIO.outstream -> unit
  (* The place at which the next element would be written. *)
  val getPosOut : outstream -> StreamIO.out_pos
  (* Moves back, or on, to a place that `getPosOut` gave. *)
  val setPosOut : outstream * StreamIO.out_pos -> unit

  (* Reads a line, which always ends in a newline, or gives `NONE` at the end. *)
  val inputLine : instream -> string option
  (* Writes the characters of a substring. *)
  val outputSubstr : outstream * substring -> unit
  (* Opens a file for reading. Raises `IO.Io` if it cannot. *)
  val openIn : string -> instream
  (* Opens a file for writing, and empties or creates it. Raises `IO.Io` if it cannot. *)
  val openOut : string -> outstream
  (* Opens a file for writing at its end, and creates it if need be. *)
  val openAppend : string -> outstream
  (* A stream that reads the string's characters. *)
  val openString : string -> instream
  (* The program's standard input. *)
  val stdIn : instream
  (* The program's standard output. *)
  val stdOut : outstream
  (* The program's standard error, which is not buffered. *)
  val stdErr : outstream
  (* Writes a string to standard output, and flushes it. *)
  val print : string -> unit
  (* Reads a value with a scanner, such as `Int.scan StringCvt.DEC`, and moves past it. *)
  val scanStream :
    ((char, StreamIO.instream) StringCvt.reader -> ('a, StreamIO.instream) StringCvt.reader)
    -> instream
    -> 'a option
end
