structure SExpPrinter =
struct
  fun print (out, v) =
    let
      fun text s = TextIO.output (out, s)
      fun value v = SExpOutput.write (text, list) v
      and list (first, rest) =
        (text "("; value first; app (fn v => (text " "; value v)) rest; text ")")
    in
      value v
    end
end
