val kept = 1;
val kept = 2 val bad = kept + "a";
val kept = 3 val lazily = TextIO.stdErr val _ = raise Fail "oh";
val kept = (;
);
val text = "unclosed
hd []; val skipped = 1;
fun deep n = 1 + deep (n + 1); deep 0;
fun grow (n, xs) = if n = 999999999 then length xs else grow (n + 1, n :: xs); grow (0, []);
val c = _import "no_such_function" : int -> int;;
val c = _import "never_linked" : nothing -> int;;
TextIO.output (TextIO.stdErr, "still works\n");
:nonsense
kept
(* RUN: SIMILE_MAX_STACK=1M SIMILE_MAX_HEAP=8M simile repl
val kept = 1 : int
stdIn:2:31: error: the operands of `+` have different types [type-mismatch]
2 | val kept = 2 val bad = kept + "a";
  |                        ----   ^^^ this has type `string`
  |                        this has type `int`
uncaught exception Fail [Fail: oh]
  raised at stdIn:3:49
stdIn:4:13: error: expected an expression, found `;` [syntax]
4 | val kept = (;
  |             ^
stdIn:6:12: error: this string is not closed on its line [unclosed-string]
6 | val text = "unclosed
  |            ^^^^^^^^^
hint: to continue a string, end the line with `\` and start the next with `\`
uncaught exception Empty
  raised at stdIn:7:1
val deep = fn : int -> int
stack overflow (SIMILE_MAX_STACK sets the limit)
  at stdIn:8:18 in deep (many times)
  called from stdIn:8:32
val grow = fn : int * int list -> int
out of memory (SIMILE_MAX_HEAP sets the limit)
  at stdIn:9:57 in grow
  called from stdIn:9:80
stdIn:10:9: error: cannot find the C function `no_such_function` [unresolved-import]
10 | val c = _import "no_such_function" : int -> int;;
   |         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
hint: name what defines it with `-lNAME` or `--link FILE`
stdIn:11:34: error: unbound type `nothing` [unbound]
11 | val c = _import "never_linked" : nothing -> int;;
   |                                  ^^^^^^^
still works
val it = () : unit
error: there is no command `:nonsense`; `:help` lists them
val it = 1 : int
exit: 0 *)
