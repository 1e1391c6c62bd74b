(* Buffered streams, in which a read gives the rest as a new stream. *)
signature STREAM_IO =
sig
  (* What a stream carries: characters or bytes. *)
  type elem
  (* A run of elements: a string, or a vector of bytes. *)
  type vector
  (* A place in a source. Reading from it twice gives the same elements. *)
  type instream
  (* A buffered destination for elements. *)
  type outstream
  (* A place in an output stream, together with that stream. *)
  type out_pos
  (* The unbuffered source under an input stream. *)
  type reader
  (* The unbuffered destination under an output stream. *)
  type writer
  (* A place in a source or a destination, such as an offset in a file. *)
  type pos

  (* What is available, and the stream after it. It is empty at the end. *)
  val input : instream -> vector * instream
  (* The next element and the stream after it, or `NONE` at the end. *)
  val input1 : instream -> (elem * instream) option
  (* This many elements, or fewer at the end, and the stream after them. *)
  val inputN : instream * int -> vector * instream
  (* Everything up to the end, and the stream after it. *)
  val inputAll : instream -> vector * instream
  (* How many elements, up to this number, can be read at once; `NONE` if it would wait. *)
  val canInput : instream * int -> int option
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
  (* A stream that gives these elements first, and then those of the reader. *)
  val mkInstream : reader * vector -> instream
  (* Cuts the stream off from its reader, and gives that and what was buffered. *)
  val getReader : instream -> reader * vector
  (* The place in the source of the next element. *)
  val filePosIn : instream -> pos
  (* Chooses when the stream's buffer is flushed. *)
  val setBufferMode : outstream * IO.buffer_mode -> unit
  (* When the stream's buffer is flushed. *)
  val getBufferMode : outstream -> IO.buffer_mode
  (* A stream that buffers in this way for the writer. *)
  val mkOutstream : writer * IO.buffer_mode -> outstream
  (* Flushes and ends the stream, and gives its writer and its mode. *)
  val getWriter : outstream -> writer * IO.buffer_mode
  (* The place at which the next element would be written. *)
  val getPosOut : outstream -> out_pos
  (* Moves a stream to a place that `getPosOut` gave, and returns the stream. *)
  val setPosOut : out_pos -> outstream
  (* The place in the destination that an `out_pos` stands for. *)
  val filePosOut : out_pos -> pos
end
