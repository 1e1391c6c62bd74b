structure R = RegExpFn (structure P = AwkSyntax structure E = BackTrackEngine)
structure D = RegExpFn (structure P = AwkSyntax structure E = DfaEngine)
fun show (MatchTree.Match ({pos, len}, groups)) =
  "<" ^ String.toString (Substring.string (Substring.slice (pos, 0, SOME len))) ^ concat (map show groups) ^ ">"
fun find (pattern, text) =
  print (pattern ^ "  " ^ ((case R.find (R.compileString pattern) Substring.getc (Substring.full text) of
    SOME (tree, _) => show tree | NONE => "NONE") handle e => exnName e) ^ "\n")
val () = app find
  [ ("a|ab", "xabc"), ("((a)(b))(c)", "abc"), ("(a|ab)(bc|c)", "abc"), ("(a*)(a*)", "aa"), ("(a)|(b)", "b"), ("(x)?b", "b")
  , ("([a-c])+", "abc"), ("([a-c]){2,}", "abc"), ("(a(b)?)+", "aba"), ("(a*)+b", "aab"), ("^b", "a\nb"), ("a$", "aba")
  , ("[]a-]+", "x]-a"), ("[^a]+", "a\nb"), (".+", "ab\nc"), ("\\101\\x42\\.\\t", "AB.\t"), ("a{2,3}", "aaaa")
  , ("", ""), ("(a", ""), ("*a", ""), ("[a", ""), ("a{x}", ""), ("a|", ""), ("\\", ""), ("\\400", "") ]

(* The longest rule wins. Of equally long ones, BackTrackEngine takes the last and the others the first. *)
val rules = map (fn pattern => (pattern, fn _ => pattern)) ["i", "if", "[a-z]+"]
fun rule scan text = print (case scan Substring.getc (Substring.full text) of SOME (name, _) => name ^ "\n" | NONE => "NONE\n")
val () = (app (rule (R.match rules)) ["if", "1"]; app (rule (D.match rules)) ["if", "iffy"])

(* These take exponential time by backtracking, or make exponentially many states. *)
fun length (pattern, text) =
  print (case R.find (R.compileString pattern) Substring.getc (Substring.full text) of
    SOME (tree, _) => Int.toString (#len (MatchTree.root tree)) ^ "\n" | NONE => "NONE\n")
val seed = Random.rand (1, 1)
val () = length ("(a|a)*(a*)*b", CharVector.tabulate (2000, fn _ => #"a"))
val () = length ("((a|a)*b|a*)", CharVector.tabulate (2000, fn _ => #"a"))
val () = length ("[ab]*a[ab]{20}c", CharVector.tabulate (4500, fn i => if i = 4479 orelse Random.randNat seed mod 2 = 0 then #"a" else #"b") ^ "c")
(* RUN: simile run
a|ab  <ab>
((a)(b))(c)  <abc<ab<a><b>><c>>
(a|ab)(bc|c)  <abc<ab><c>>
(a*)(a*)  <aa<aa><>>
(a)|(b)  <b<b>>
(x)?b  <b>
([a-c])+  <abc<c>>
([a-c]){2,}  <abc<a><c>>
(a(b)?)+  <aba<a>>
(a*)+b  <aab<aa>>
^b  NONE
a$  <a>
[]a-]+  <]-a>
[^a]+  <\nb>
.+  <ab>
\101\x42\.\t  <AB.\t>
a{2,3}  <aaa>
  CannotParse
(a  CannotParse
*a  CannotParse
[a  CannotParse
a{x}  CannotParse
a|  CannotParse
\  CannotParse
\400  CannotParse
[a-z]+
NONE
if
[a-z]+
NONE
2000
4501
exit: 0 *)
