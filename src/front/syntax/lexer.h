// Source text to tokens.
#pragma once

#include <vector>

#include "front/syntax/language.h"
#include "front/syntax/token.h"
#include "support/diagnostic.h"
#include "support/sources.h"

namespace simile::syntax {

struct Tokens {
  std::vector<Token> tokens;   // The last is EndOfFile.
  std::vector<Span> comments;  // Outermost ones, and a `#!` line.
  bool garbled = false;        // An error left it unclear where tokens begin and end.
  bool is_abandoned = false;   // The text does not seem to be Standard ML, and the rest is unread.
};

Tokens lex(const SourceFile& file, const Language& language, Symbols& symbols,
           Diagnostics& diagnostics);

bool is_reserved_word(std::string_view word);

// The error for syntax that `language` has turned off. `what` is a plural. If the syntax is off by
// default, `annotation` names the annotation that turns it on.
Diagnostic disabled_extension(std::string_view what, Span span, std::string_view annotation = "");

}  // namespace simile::syntax
