(* Each example can be pasted in as a case. *)
fun character (#"\n", true) = 1
fun text ("\t\"\\\200", true) = 1

infix 5 ++ plus
datatype sum = Zero | op++ of sum * sum
fun isZero Zero = true
fun Zero plus y = y

val n =
  let
    infix And
    datatype test = True | op And of test * test
  in
    case True of True => 1
  end

datatype operator = Add | op*
fun isAdd (_, Add) = true
(* RUN: simile check
missing_case_spelling.sml:2:5: warning: this function does not cover every case [missing-case]
2 | fun character (#"\n", true) = 1
  |     ^^^^^^^^^ nothing matches `character (#"a", _)` or `character (#"\n", false)`
missing_case_spelling.sml:3:5: warning: this function does not cover every case [missing-case]
3 | fun text ("\t\"\\\200", true) = 1
  |     ^^^^ nothing matches `text ("", _)` or `text ("\t\"\\\200", false)`
missing_case_spelling.sml:7:5: warning: this function does not cover every case [missing-case]
7 | fun isZero Zero = true
  |     ^^^^^^ nothing matches `isZero (op ++ _)`
missing_case_spelling.sml:8:10: warning: this function does not cover every case [missing-case]
8 | fun Zero plus y = y
  |          ^^^^ nothing matches `op plus (op ++ _, _)`
missing_case_spelling.sml:15:5: warning: this match does not cover every case [missing-case]
15 |     case True of True => 1
   |     ^^^^^^^^^ nothing matches `op And _`
missing_case_spelling.sml:19:5: warning: this function does not cover every case [missing-case]
19 | fun isAdd (_, Add) = true
   |     ^^^^^ nothing matches `isAdd (_, op * )`
exit: 0 *)
