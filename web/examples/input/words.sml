(* The modules of smlnj-lib are found by name. *)

structure Map = RedBlackMapFn (type ord_key = string
                               val compare = String.compare)

fun count (word, counts) = Map.insertWith op+ (counts, word, 1)

fun show (word, n) =
  print (Format.format "%3d %s\n" [Format.INT n, Format.STR word])

val () = print "Type some lines below, then choose End input.\n"
val text = TextIO.inputAll TextIO.stdIn
val words = String.tokens Char.isSpace text
val () = Map.appi show (foldl count Map.empty words)
