signature PP_TOKEN =
sig
  type token
  type style
  val string : token -> string
  val style : token -> style
  val size : token -> int
end
