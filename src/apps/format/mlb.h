// Formats ML Basis files. Their keywords show their structure, so they need no syntax tree.
#pragma once

#include "apps/format/writer.h"
#include "front/syntax/lexer.h"

namespace simile::format {

// The tokens, as those of Standard ML that play the same part: `ann` is a Local, and `bas` a
// Struct. The file must be free of lexical errors.
syntax::Tokens lex_mlb(const SourceFile& file);
// The file must be free of syntax errors.
void print_mlb(const Lexed& source, pretty::Document& document);

}  // namespace simile::format
