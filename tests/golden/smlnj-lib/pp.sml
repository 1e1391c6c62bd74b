structure D = PPDescFn (TextIOPP)
open D
datatype indent = datatype TextIOPP.indent
fun show width desc =
  let val stream = TextIOPP.openOut {dst = TextIO.stdOut, wid = width} in
    description (stream, desc);
    TextIOPP.closeStream stream;
    print "|\n"
  end
val words = tl (List.concat (map (fn word => [space 1, string word]) ["aaa", "bbb", "ccc", "ddd"]))
val () = app (fn make => app (fn width => show width (hBox [string "x", make words])) [10, 17])
  [hBox, fn ds => vBox (Rel 1, ds), fn ds => hvBox (Rel 0, ds), fn ds => hovBox (Abs 2, ds), fn ds => box (Rel 1, ds)]
val () = show 12 (box (Rel 0, [string "(", hovBox (Rel 2, words), break {nsp = 0, offset = 1}, string ")", newline, nbSpace 2, token "t"]))
val () = show 6 (hovBox (Abs 1, [string "toolong", vBox (Rel 9, [string "a", cut, string "b"])]))
val () = TextIOPP.closeBox (TextIOPP.openOut {dst = TextIO.stdOut, wid = 9}) handle Fail message => print (message ^ "\n")

val device = SimpleTextIODev.openDev {dst = TextIO.stdOut, wid = 40}
val () = SimpleTextIODev.setMaxDepth (device, SOME 2)
val stream = TextIOPP.openStream device
fun nest 0 = string "x" | nest n = hBox [string "(", nest (n - 1), string ")"]
val () = (description (stream, nest 4); TextIOPP.newline stream; TextIOPP.closeStream stream)

val out = TextIO.openOut "styled.txt"
val styled = ANSITermPP.openOut {dst = out, wid = 40}
fun write () =
  let open ANSITermPP in
    pushStyle (styled, [ANSITerm.BF]); string styled "a"; token styled (Tok.token ([ANSITerm.UL], "b")); popStyle styled; flushStream styled
  end
val () = (write (); ignore (ANSITermDev.styleMode (ANSITermPP.getDevice styled, SOME true)); write (); TextIO.closeOut out)
val () = print (String.toString (TextIO.inputAll (TextIO.openIn "styled.txt")) ^ "\n")
val _ = ANSITermPP.openOut {dst = TextIO.stdOut, wid = 40}
val () = TextIO.output (TextIO.stdOut, "standard output still works\n")
(* RUN: simile run
xaaa bbb ccc ddd|
xaaa bbb ccc ddd|
xaaa
  bbb
  ccc
  ddd|
xaaa
  bbb
  ccc
  ddd|
xaaa
 bbb
 ccc
 ddd|
xaaa bbb ccc ddd|
xaaa bbb
  ccc ddd|
xaaa bbb ccc ddd|
xaaa bbb
  ccc ddd|
xaaa bbb ccc ddd|
(aaa bbb
   ccc ddd
 )
  t|
toolong
 a
     b|
unmatched close box
((...))
ab\^[[1ma\^[[4mb\^[[0;1m\^[[0m
standard output still works
exit: 0 *)
