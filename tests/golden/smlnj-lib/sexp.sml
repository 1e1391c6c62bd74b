fun parse text = SExpParser.parse (TextIO.openString text)
fun echo text = (app (fn v => (SExpPrinter.print (TextIO.stdOut, v); print ";")) (parse text) handle Fail message => print message; print "\n")
val () = app echo
  [ "(a [b {c}] ()) ; comment\n'x ''(1)", "#t #f 12 -2 +3 ~4 0x1F -0xff 1.5 -1.5e3 - ... a#1", "\"a\\n\\\"\\x41;\\x7f;\\ \n  b\""
  , "(a]", "(a", "\n )", "1a", "\"a", "\"\\q\"" ]
val long = hd (parse "(define (f x) (g 100 100 100 100 100 100 100 100) '(\"s\" 2.5))")
val stream = TextIOPP.openOut {dst = TextIO.stdOut, wid = 24}
val () = (SExpPP.output (stream, long); TextIOPP.closeStream stream)
val () = app (fn v => SExpPrinter.print (TextIO.stdOut, v)) (ListMergeSort.uniqueSort SExp.compare (parse "#f (2) (1) #t \"s\" 3 a 3"))
val () = print (" " ^ Bool.toString (SExp.same (long, long)) ^ "\n")
(* RUN: simile run
(a (b (c)) ());'x;''(1);
#t;#f;12;-2;3;-4;31;-255;1.5;-1500;-;...;a#1;
"a\n\"A\x7F;b";
error [1.3]: parsing value, found ']'
error [1.3]: parsing value, found '<eof>'
error [2.2]: parsing value, found ')'
error [1.1]: parsing value, found '1'
error [1.1]: unclosed string
error [1.3]: invalid escape sequence
(define (f x)
     (g 100 100 100 100
          100 100 100
          100)
     '("s" 2.5))
a3"s"(1)(2)#t#f true
exit: 0 *)
