structure StringToken : PP_TOKEN =
struct
  type token = string
  type style = unit
  fun string s : string = s
  val style = ignore
  val size = size
end

local
  structure Plain :>
  sig
    include PP_DEVICE where type style = unit
    val openDev : {dst : TextIO.outstream, wid : int} -> device
    val onBuffer : {dst : CharBuffer.buf, wid : int} -> device
  end =
  struct
    open PPTextDevice
    type device = unit text_device
    type style = unit
    fun sameStyle _ = true
    val pushStyle = ignore
    val popStyle = ignore
    val defaultStyle = ignore
    fun openDev settings = onStream (settings, ())
  end

  structure Stream =
    PPStreamFn (structure Token = StringToken
                structure Device = Plain)
in
  structure SimpleTextIODev = Plain

  structure TextIOPP =
  struct
    open Stream
    val openOut = openStream o Plain.openDev
  end

  structure CharBufferPP =
  struct
    open Stream
    val openBuf = openStream o Plain.onBuffer
  end

  structure TextPP =
  struct
    open Stream
    val openOutstream = TextIOPP.openOut
    val openBuffer = CharBufferPP.openBuf
  end
end
