signature S = sig type t val kept : t end
signature SPARE = sig end
structure A :> S = struct
  type t = int
  type spare = int
  val kept = 1
  fun onlyItself n = onlyItself (n - 1)
end
functor F (X : S) = struct val copy = X.kept end
structure B = F (A)
datatype colour = Red | Green
exception Never
fun pick (a, b) {x, y} (whole as Red) = a + x
  | pick _ _ _ = 0
val _ = (pick, B.copy);
1 + 1;
(* RUN: simile check --default-ann "warnUnused true"
unused.sml:2:11: warning: the signature `SPARE` is never used [unused]
2 | signature SPARE = sig end
  |           ^^^^^
unused.sml:5:8: warning: the type `spare` is never used [unused]
5 |   type spare = int
  |        ^^^^^
unused.sml:7:7: warning: the function `onlyItself` is never used [unused]
7 |   fun onlyItself n = onlyItself (n - 1)
  |       ^^^^^^^^^^
unused.sml:11:25: warning: the constructor `Green` is never used [unused]
11 | datatype colour = Red | Green
   |                         ^^^^^
unused.sml:12:11: warning: the exception `Never` is never used [unused]
12 | exception Never
   |           ^^^^^
unused.sml:13:14: warning: the variable `b` is never used [unused]
13 | fun pick (a, b) {x, y} (whole as Red) = a + x
   |              ^
hint: `_` matches without binding a name
unused.sml:13:21: warning: the variable `y` is never used [unused]
13 | fun pick (a, b) {x, y} (whole as Red) = a + x
   |                     ^
hint: `y = _` matches without binding a name
unused.sml:13:25: warning: the variable `whole` is never used [unused]
13 | fun pick (a, b) {x, y} (whole as Red) = a + x
   |                         ^^^^^
exit: 0 *)
