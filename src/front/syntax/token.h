// The tokens of Definition §2 and §3.1.
#pragma once

#include <cstdint>
#include <string_view>

#include "support/span.h"
#include "support/symbol.h"

namespace simile::syntax {

// Code tests for ranges of these, so each group stays together and in this order: the words of the
// Definition, the words for foreign code from `_prim` to `_symbol`, and then the punctuation.
// clang-format off
#define SIMILE_RESERVED_WORDS(X)                                                                   \
  X(Abstype, "abstype") X(And, "and") X(Andalso, "andalso") X(As, "as") X(Case, "case")            \
  X(Datatype, "datatype") X(Do, "do") X(Else, "else") X(End, "end") X(Eqtype, "eqtype")            \
  X(Exception, "exception") X(Fn, "fn") X(Fun, "fun") X(Functor, "functor") X(Handle, "handle")    \
  X(If, "if") X(In, "in") X(Include, "include") X(Infix, "infix") X(Infixr, "infixr")              \
  X(Let, "let") X(Local, "local") X(Nonfix, "nonfix") X(Of, "of") X(Op, "op") X(Open, "open")      \
  X(Orelse, "orelse") X(Raise, "raise") X(Rec, "rec") X(Sharing, "sharing") X(Sig, "sig")          \
  X(Signature, "signature") X(Struct, "struct") X(Structure, "structure") X(Then, "then")          \
  X(Type, "type") X(Val, "val") X(Where, "where") X(While, "while") X(With, "with")                \
  X(Withtype, "withtype") X(Prim, "_prim") X(Import, "_import") X(Export, "_export")               \
  X(Address, "_address") X(CommandLineConst, "_command_line_const") X(CSymbol, "_symbol")          \
  X(Colon, ":") X(Seal, ":>") X(Bar, "|") X(Equals, "=") X(DoubleArrow, "=>") X(Arrow, "->")       \
  X(Hash, "#") X(Star, "*") X(Underscore, "_") X(Ellipsis, "...") X(Comma, ",") X(Semicolon, ";")  \
  X(LeftParen, "(") X(RightParen, ")") X(LeftBracket, "[") X(RightBracket, "]")                    \
  X(LeftBrace, "{") X(RightBrace, "}") X(HashBracket, "#[")
// clang-format on

enum class TokenKind : std::uint8_t {
  EndOfFile,
  Invalid,  // Text that the lexer has reported as an error.
  Identifier,
  LongIdentifier,  // After an error, its last part may be empty, as in `List.`.
  TypeVariable,
  Int,
  Word,
  Real,
  Char,
  String,
#define SIMILE_ENUMERATOR(id, text) id,
  SIMILE_RESERVED_WORDS(SIMILE_ENUMERATOR)
#undef SIMILE_ENUMERATOR
};

struct Token {
  TokenKind kind;
  // Set for an identifier (to the last part of a long one), a type variable, `=` and `*`.
  Symbol symbol;
  Span span;
};

bool starts_dec(TokenKind kind);
bool starts_spec(TokenKind kind);
// 1 for a bracket or a word that a bracket or an `end` must close, -1 for those, and otherwise 0.
int nesting_change(TokenKind kind);

// The text of a reserved word or a punctuation mark; empty for the other kinds.
std::string_view spelling(TokenKind kind);

}  // namespace simile::syntax
