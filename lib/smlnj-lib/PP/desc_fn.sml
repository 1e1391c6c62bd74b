signature PP_DESC =
sig
  structure PPS : PP_STREAM
  type pp_desc

  val hBox : pp_desc list -> pp_desc
  val vBox : PPS.indent * pp_desc list -> pp_desc
  val hvBox : PPS.indent * pp_desc list -> pp_desc
  val hovBox : PPS.indent * pp_desc list -> pp_desc
  val box : PPS.indent * pp_desc list -> pp_desc
  val token : PPS.token -> pp_desc
  val string : string -> pp_desc
  val style : PPS.style * pp_desc list -> pp_desc
  val break : {nsp : int, offset : int} -> pp_desc
  val space : int -> pp_desc
  val cut : pp_desc
  val newline : pp_desc
  val nbSpace : int -> pp_desc
  val control : (PPS.device -> unit) -> pp_desc
  val description : PPS.stream * pp_desc -> unit
end

functor PPDescFn (S : PP_STREAM) : PP_DESC =
struct
  structure PPS = S
  type pp_desc = S.stream -> unit

  fun description (stream, desc) = desc stream
  fun later operation argument stream = operation stream argument

  fun between (enter, leave) descs stream =
    (enter stream : unit; app (fn desc => desc stream) descs; leave stream)

  fun boxed openBox (indent, descs) = between (later openBox indent, S.closeBox) descs

  fun hBox descs = between (S.openHBox, S.closeBox) descs
  fun vBox contents = boxed S.openVBox contents
  fun hvBox contents = boxed S.openHVBox contents
  fun hovBox contents = boxed S.openHOVBox contents
  fun box contents = boxed S.openBox contents
  fun style (s, descs) = between (fn stream => S.pushStyle (stream, s), S.popStyle) descs
  fun token t = later S.token t
  fun string s = later S.string s
  fun break spacing = later S.break spacing
  fun space n = later S.space n
  val cut = S.cut
  val newline = S.newline
  fun nbSpace n = later S.nbSpace n
  fun control f = later S.control f
end
