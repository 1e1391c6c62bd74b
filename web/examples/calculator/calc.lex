type pos = int
type svalue = Tokens.svalue
type ('a, 'b) token = ('a, 'b) Tokens.token
type lexresult = (svalue, pos) token
fun eof () = Tokens.EOF (0, 0)
%%
%header (functor CalcLexFun (structure Tokens : Calc_TOKENS));
digit = [0-9];
%%
[ \t\n]+ => (continue ());
{digit}+ => (Tokens.NUM (valOf (Int.fromString yytext), yypos, yypos + size yytext));
"+"      => (Tokens.PLUS (yypos, yypos + 1));
"*"      => (Tokens.TIMES (yypos, yypos + 1));
"("      => (Tokens.LPAREN (yypos, yypos + 1));
")"      => (Tokens.RPAREN (yypos, yypos + 1));
