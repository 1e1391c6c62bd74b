(* Makes streams that remember their place from functional ones. *)
functor ImperativeIO
  (structure StreamIO : STREAM_IO
   structure Vector : MONO_VECTOR
   structure Array : MONO_ARRAY
   sharing type StreamIO.elem = Vector.elem = Array.elem
   sharing type StreamIO.vector = Vector.vector = Array.vector) :> IMPERATIVE_IO
  where type StreamIO.elem = StreamIO.elem
  where type StreamIO.vector = StreamIO.vector
  where type StreamIO.instream = StreamIO.instream
  where type StreamIO.outstream = StreamIO.outstream
  where type StreamIO.out_pos = StreamIO.out_pos
  where type StreamIO.reader = StreamIO.reader
  where type StreamIO.writer = StreamIO.writer
  where type StreamIO.pos = StreamIO.pos =
struct
  structure StreamIO = StreamIO
  structure Output = ImperativeOutput (StreamIO)
  open Output

  type vector = StreamIO.vector
  type elem = StreamIO.elem
  type instream = StreamIO.instream ref

  fun mkInstream stream : instream = ref stream
  fun getInstream (stream : instream) = !stream
  fun setInstream (stream : instream, source) = stream := source

  fun advance read stream =
    let
      val (v, rest) = read (!stream)
    in
      stream := rest;
      v
    end

  fun input stream = advance StreamIO.input stream
  fun inputAll stream = advance StreamIO.inputAll stream

  fun inputN (stream, n) =
    if n > Vector.maxLen then raise Size else advance (fn s => StreamIO.inputN (s, n)) stream

  fun input1 stream =
    case StreamIO.input1 (!stream) of
      SOME (x, rest) => (stream := rest; SOME x)
    | NONE => (ignore (input stream); NONE)

  fun lookahead stream =
    case StreamIO.input1 (!stream) of
      SOME (x, _) => SOME x
    | NONE => NONE
  fun canInput (stream, n) = StreamIO.canInput (!stream, n)
  fun endOfStream stream = StreamIO.endOfStream (!stream)

  (* What was read ahead is skipped, so that the closed stream is at its end. *)
  fun closeIn stream = (StreamIO.closeIn (!stream); ignore (inputAll stream))
end
