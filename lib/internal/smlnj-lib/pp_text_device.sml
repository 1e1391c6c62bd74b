(* A device for plain text, wherever that goes. Its `extra` is what a richer device adds. *)
structure PPTextDevice =
struct
  type 'a text_device =
    {write : string -> unit,
     flush : unit -> unit,
     maxDepth : int option ref,
     ellipses : (string * int) ref,
     lineWidth : int option ref,
     maxIndent : int option ref,
     textWidth : int option ref,
     extra : 'a}

  fun new (write, flush, width, extra) : 'a text_device =
    {write = write,
     flush = flush,
     maxDepth = ref NONE,
     ellipses = ref ("...", 3),
     lineWidth = ref (SOME width),
     maxIndent = ref NONE,
     textWidth = ref NONE,
     extra = extra}

  fun onStream ({dst, wid}, extra) =
    new (fn s => TextIO.output (dst, s), fn () => TextIO.flushOut dst, wid, extra)
  fun onBuffer {dst, wid} = new (fn s => CharBuffer.addVec (dst, s), ignore, wid, ())

  fun maxDepth (d : 'a text_device) = !(#maxDepth d)
  fun setMaxDepth (d : 'a text_device, limit) = #maxDepth d := limit
  fun ellipses (d : 'a text_device) = !(#ellipses d)
  fun setEllipsesWithSz (d : 'a text_device, s, width) = #ellipses d := (s, width)
  fun setEllipses (d, s) = setEllipsesWithSz (d, s, size s)
  fun lineWidth (d : 'a text_device) = !(#lineWidth d)
  fun setLineWidth (d : 'a text_device, limit) = #lineWidth d := limit
  fun maxIndent (d : 'a text_device) = !(#maxIndent d)
  fun setMaxIndent (d : 'a text_device, limit) = #maxIndent d := limit
  fun textWidth (d : 'a text_device) = !(#textWidth d)
  fun setTextWidth (d : 'a text_device, limit) = #textWidth d := limit

  fun string (d : 'a text_device, s) = #write d s
  fun char (d, c) = string (d, str c)
  fun space (d, n) = if n > 0 then string (d, CharVector.tabulate (n, fn _ => #" ")) else ()
  val indent = space
  fun newline d = string (d, "\n")
  fun flush (d : 'a text_device) = #flush d ()
end
