(* TextIO, and as `Files` its streams on file descriptors. *)
local
  structure TextIO :>
  sig
    include TEXT_IO
    structure Files : DESCRIPTOR_STREAMS
      where type instream = instream
      where type outstream = outstream
    val printThroughStream : unit -> unit
  end =
  struct
    structure Files =
      ByteIO (type elem = char
              structure PrimIO = TextPrimIO
              fun isNewline c = c = #"\n")
    open Files

    structure StreamIO =
    struct
      open StreamIO

      fun inputLine (stream : instream) =
        case Instream.inputLine stream of
          ("", _) => NONE
        | result => SOME result
      fun outputSubstr (stream, ss) = outputExtent (stream, Extent.ofVectorSlice ss)
    end

    fun inputLine (stream : instream) =
      case InputCursor.advance Instream.inputLine stream of
        "" => NONE
      | line => SOME line
    fun outputSubstr (stream, ss) = StreamIO.outputSubstr (!stream, ss)

    fun openString s = mkInstream (StreamIO.mkInstream (TextPrimIO.openVector s, ""))

    fun scanStream scan stream =
      case scan StreamIO.input1 (getInstream stream) of
        SOME (x, rest) => (setInstream (stream, rest); SOME x)
      | NONE => NONE

    (* Keeps `print` away from the console's buffer once that is freed. *)
    fun releaseConsole () =
      if isSome (!Console.redirection) then ()
      else
        Console.redirection := SOME (fn _ =>
          raise IO.Io {name = "<stdout>", function = "print", cause = IO.ClosedStream})

    val stdIn = newIn (Descriptor.FD 0, "<stdin>")
    val stdOut =
      writeThrough (OpenFile.fromDescriptor (1, "<stdout>"),
                    Console.buffer,
                    releaseConsole,
                    usualMode 1)
    val stdErr =
      writeThrough (OpenFile.fromDescriptor (2, "<stderr>"), OutputBuffer.new 2, ignore, IO.NO_BUF)

    (* The stream, unlike the console's own `print`, can be interrupted while it waits to write. *)
    fun printThroughStream () =
      Console.redirection := SOME (fn s => (output (stdOut, s); flushOut stdOut))

    fun redirected stream = if stream = stdOut then printThroughStream () else ()

    fun setOutstream (stream, target) = (Files.setOutstream (stream, target); redirected stream)
    fun setPosOut (stream, position) = (Files.setPosOut (stream, position); redirected stream)

    val print = print
  end
in
  structure TextStreams = TextIO
end
