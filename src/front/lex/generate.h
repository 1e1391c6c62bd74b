// ML-Lex: from a .lex file to a lexer in Standard ML.
#pragma once

#include <cstdint>
#include <vector>

#include "front/spec/writer.h"

namespace simile::lex {

// The two systems' generators count differently, and their users' code relies on it.
enum class Numbering : std::uint8_t {
  Mlton,  // `yypos` starts at 0. `yylineno` starts at 0, and is that of the token's end.
  Smlnj,  // `yypos` starts at 2. `yylineno` starts at 1, and is that of the token's start.
};

// A numbering with which `generate` could have written this lexer.
Numbering numbering_of(std::string_view lexer);

// Returns the `.sml` file, or nothing if it reported an error.
std::vector<spec::Output> generate(const SourceFile& file, Numbering numbering,
                                   const Sources& sources, Diagnostics& diagnostics);

}  // namespace simile::lex
