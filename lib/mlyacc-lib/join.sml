(* Makes a parser from a generated lexer, a grammar's generated data and a driver. *)
functor JoinWithArg
  (structure Lex : ARG_LEXER
   structure ParserData : PARSER_DATA
   structure LrParser : LR_PARSER
   sharing ParserData.LrTable = LrParser.LrTable
   sharing ParserData.Token = LrParser.Token
   sharing type Lex.UserDeclarations.svalue = ParserData.svalue
   sharing type Lex.UserDeclarations.pos = ParserData.pos
   sharing type Lex.UserDeclarations.token = ParserData.Token.token) : ARG_PARSER =
struct
  open ParserData
  structure Stream = LrParser.Stream
  exception ParseError = LrParser.ParseError
  type lexarg = Lex.UserDeclarations.arg

  val sameToken = Token.sameToken
  fun makeLexer input lexarg = Stream.streamify (Lex.makeLexer input lexarg)

  fun parse (lookahead, lexer, error, arg) =
    let
      val ec =
        {is_keyword = EC.is_keyword,
         noShift = EC.noShift,
         preferred_change = EC.preferred_change,
         errtermvalue = EC.errtermvalue,
         showTerminal = EC.showTerminal,
         terms = EC.terms,
         error = error}
      val (value, rest) =
        LrParser.parse {table = table,
                        lexer = lexer,
                        arg = arg,
                        saction = Actions.actions,
                        void = Actions.void,
                        ec = ec,
                        lookahead = lookahead}
    in
      (Actions.extract value, rest)
    end
end

(* Likewise, for a lexer without `%arg`. *)
functor Join
  (structure Lex : LEXER
   structure ParserData : PARSER_DATA
   structure LrParser : LR_PARSER
   sharing ParserData.LrTable = LrParser.LrTable
   sharing ParserData.Token = LrParser.Token
   sharing type Lex.UserDeclarations.svalue = ParserData.svalue
   sharing type Lex.UserDeclarations.pos = ParserData.pos
   sharing type Lex.UserDeclarations.token = ParserData.Token.token) : PARSER =
struct
  structure ArgLex =
  struct
    structure UserDeclarations =
    struct
      open Lex.UserDeclarations
      type arg = unit
    end
    fun makeLexer input () = Lex.makeLexer input
  end
  structure Parser =
    JoinWithArg (structure Lex = ArgLex
                 structure ParserData = ParserData
                 structure LrParser = LrParser)
  open Parser
  fun makeLexer input = Parser.makeLexer input ()
end
