structure ANSITermDev :>
sig
  include PP_DEVICE where type style = ANSITerm.style list
  val openDev : {dst : TextIO.outstream, wid : int} -> device
  val styleMode : device * bool option -> bool
end =
struct
  open PPTextDevice
  type style = ANSITerm.style list
  type device = {isStyled : bool ref, styles : style list ref} text_device

  (* Taking a stream's writer ends the stream, so a new one takes its place. *)
  fun isTerminal out =
    let
      val (writer as TextPrimIO.WR {ioDesc, ...}, mode) =
        TextIO.StreamIO.getWriter (TextIO.getOutstream out)
    in
      TextIO.setOutstream (out, TextIO.StreamIO.mkOutstream (writer, mode));
      Option.map OS.IO.kind ioDesc = SOME OS.IO.Kind.tty
    end

  fun openDev settings : device =
    onStream (settings, {isStyled = ref (isTerminal (#dst settings)), styles = ref []})

  fun styleMode ({extra = {isStyled, styles}, ...} : device, mode) =
    case (mode, !styles) of
      (NONE, _) => !isStyled
    | (SOME new, []) => !isStyled before isStyled := new
    | _ => raise Fail "attempt to change mode inside scope of style"

  fun sameStyle (a : style, b) = a = b
  fun defaultStyle _ = []

  fun switch (device : device, style) =
    if !(#isStyled (#extra device)) then string (device, ANSITerm.toString style) else ()

  fun pushStyle (device as {extra = {styles, ...}, ...} : device, style) =
    (styles := style :: !styles; if null style then () else switch (device, style))

  fun popStyle (device as {extra = {styles, ...}, ...} : device) =
    case !styles of
      _ :: outer => (styles := outer; switch (device, ANSITerm.RESET :: List.concat (rev outer)))
    | [] => ()
end

structure ANSITermPP =
struct
  structure Tok :>
  sig
    include PP_TOKEN where type style = ANSITermDev.style
    val token : style * string -> token
  end =
  struct
    type style = ANSITermDev.style
    type token = style * string
    fun token t = t
    fun style (s, _) = s
    fun string (_, text) = text
    fun size t = String.size (string t)
  end

  local
    structure Stream =
      PPStreamFn (structure Token = Tok
                  structure Device = ANSITermDev)
  in
    open Stream
  end

  val openOut = openStream o ANSITermDev.openDev
end
