(* The project calc.mlb makes a lexer of calc.lex, and a parser
   of calc.grm. Try adding subtraction to both. *)

structure Values = CalcLrValsFun (structure Token = LrParser.Token)
structure Lex = CalcLexFun (structure Tokens = Values.Tokens)
structure Parser = Join (structure ParserData = Values.ParserData
                         structure Lex = Lex
                         structure LrParser = LrParser)

fun complain (message, _, _) = print (message ^ "\n")

fun evaluate text =
  let
    val input = TextIO.openString text
    val tokens = Parser.makeLexer (fn n => TextIO.inputN (input, n))
  in
    #1 (Parser.parse (15, tokens, complain, ()))
  end

val () = print (Int.toString (evaluate "2 + 4 * (3 + 7)") ^ "\n")
