datatype mode = Fast | Slow | Pad of string * string
fun width (mode, i) =
  case mode of
    Pad (left, right) => if i < size left + size right then width (mode, i + 1) else i
  | Fast => 0
  | Slow => 1
val mode = if null (CommandLine.arguments ()) then Slow else Pad ("a", "b")
val () = print (Int.toString (width (mode, 0)) ^ "\n")
