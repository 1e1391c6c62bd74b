structure SExpOutput =
struct
  open SExp

  fun escape c =
    if Char.contains "\a\b\t\n\v\f\r\"\\" c orelse Char.isPrint c then Char.toString c
    else concat ["\\x", StringCvt.padLeft #"0" 2 (Int.fmt StringCvt.HEX (ord c)), ";"]

  (* Writes a value with `text`, and leaves each list to `list`. *)
  fun write (text, list) v : unit =
    case v of
      SYMBOL name => text (Atom.toString name)
    | BOOL b => text (if b then "#t" else "#f")
    | INT n => text (Format.format "%d" [Format.LINT n])
    | FLOAT r => text (Format.format "%g" [Format.REAL r])
    | STRING s => text (concat ["\"", String.translate escape s, "\""])
    | QUOTE v => (text "'"; write (text, list) v)
    | LIST [] => text "()"
    | LIST (first :: rest) => list (first, rest)
end
