(* A stream that writes each operation's name and its own state to `debugStrm`. *)
functor PPDebugFn
  (PP :
     sig
       include PP_STREAM
       val dump : TextIO.outstream * stream -> unit
     end) :
sig
  include PP_STREAM
  val debugStrm : TextIO.outstream ref
end =
struct
  open PP
  val debugStrm = ref TextIO.stdErr

  fun traced (name, operation) stream =
    (operation stream : unit;
     TextIO.output (!debugStrm, concat ["*** ", name, ": "]);
     dump (!debugStrm, stream);
     TextIO.flushOut (!debugStrm))

  fun tracedWith (name, operation) stream x = traced (name, fn stream => operation stream x) stream

  val flushStream = traced ("flushStream", flushStream)
  val closeStream = traced ("closeStream", closeStream)
  val openHBox = traced ("openHBox", openHBox)
  val openVBox = tracedWith ("openVBox", openVBox)
  val openHVBox = tracedWith ("openHVBox", openHVBox)
  val openHOVBox = tracedWith ("openHOVBox", openHOVBox)
  val openBox = tracedWith ("openBox", openBox)
  val closeBox = traced ("closeBox", closeBox)
  val token = tracedWith ("token", token)
  val string = tracedWith ("string", string)
  fun pushStyle (stream, style) =
    traced ("pushStyle", fn stream => PP.pushStyle (stream, style)) stream
  val popStyle = traced ("popStyle", popStyle)
  val break = tracedWith ("break", break)
  val space = tracedWith ("space", space)
  val cut = traced ("cut", cut)
  val newline = traced ("newline", newline)
  val nbSpace = tracedWith ("nbSpace", nbSpace)
  val control = tracedWith ("control", control)
end
