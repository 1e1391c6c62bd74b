functor PPStreamFn
  (structure Token : PP_TOKEN
   structure Device : PP_DEVICE
   sharing type Token.style = Device.style) :>
sig
  include PP_STREAM
  val dump : TextIO.outstream * stream -> unit
end
where type device = Device.device
where type token = Token.token
where type style = Device.style =
struct
  structure L = PPLayout
  type device = Device.device
  type token = Token.token
  type style = Device.style
  datatype indent = datatype L.indent

  (* `depth` counts the open boxes. What is deeper than the device allows is left out. *)
  type stream =
    {device : device, layout : L.layout, depth : int ref, maxDepth : int, styles : style list ref}

  fun openStream device : stream =
    let
      val output =
        {space = fn n => Device.space (device, n),
         newline = fn indent => (Device.newline device; Device.indent (device, indent))}
    in
      {device = device,
       layout = L.new (output, Device.lineWidth device, Device.maxIndent device),
       depth = ref 0,
       maxDepth = getOpt (Device.maxDepth device, L.unlimited),
       styles = ref []}
    end

  fun getDevice (stream : stream) = #device stream
  fun ifShown ({layout, depth, maxDepth, ...} : stream) act =
    if !depth <= maxDepth then act layout else ()

  fun write kind (stream, width, act) =
    ifShown stream (fn layout => L.emit (layout, kind (fn () => act (getDevice stream)), width))

  fun text (stream, s, width) = write L.Text (stream, width, fn device => Device.string (device, s))
  fun string stream s = text (stream, s, size s)
  fun nbSpace stream n = write L.Blank (stream, n, fn device => Device.space (device, n))
  fun control stream act = write L.Blank (stream, 0, act)
  fun newline stream = ifShown stream (fn layout => L.emit (layout, L.Newline, 0))
  fun break stream spacing = ifShown stream (fn layout => L.break (layout, spacing))
  fun space stream n = break stream {nsp = n, offset = 0}
  fun cut stream = space stream 0

  fun enter policy (stream as {device, depth, maxDepth, ...} : stream) indent =
    (if !depth = maxDepth then case Device.ellipses device of (s, width) => text (stream, s, width)
     else ();
     depth := !depth + 1;
     ifShown stream (fn layout => L.openBox (layout, indent, policy)))

  fun openHBox stream = enter L.Never stream (Abs 0)
  fun openVBox stream = enter L.Always stream
  fun openHVBox stream = enter L.AllUnlessItFits stream
  fun openHOVBox stream = enter L.WhenFull stream
  fun openBox stream = enter L.WhenFullOrLeftward stream

  fun closeBox (stream as {depth, ...} : stream) =
    if !depth = 0 then raise Fail "unmatched close box"
    else (ifShown stream L.closeBox; depth := !depth - 1)

  fun pushStyle (stream as {styles, ...} : stream, style) =
    (styles := style :: !styles; control stream (fn device => Device.pushStyle (device, style)))

  fun popStyle (stream as {styles, ...} : stream) =
    case !styles of
      _ :: outer => (styles := outer; control stream Device.popStyle)
    | [] => raise Fail "PP: unmatched popStyle"

  fun token (stream as {device, styles, ...} : stream) t =
    let
      val current =
        case !styles of
          style :: _ => style
        | [] => Device.defaultStyle device
      fun put () = text (stream, Token.string t, Token.size t)
    in
      if Device.sameStyle (current, Token.style t) then put ()
      else (pushStyle (stream, Token.style t); put (); popStyle stream)
    end

  fun flushStream (stream as {device, layout, depth, ...} : stream) =
    if !depth > 0 then (closeBox stream; flushStream stream)
    else (L.flush layout; Device.flush device)

  val closeStream = flushStream

  fun dump (out, {layout, depth, ...} : stream) =
    TextIO.output
      (out,
       concat ["depth ",
               Int.toString (!depth),
               ", column ",
               Int.toString (!(#column layout)),
               ", waiting ",
               Int.toString (Queue.length (#queue layout)),
               "\n"])
end
