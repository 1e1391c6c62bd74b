// The tokens of a .cm file.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "front/elab/elaborator.h"
#include "front/project/scanner.h"

namespace simile::project::cm {

enum class TokenKind : std::uint8_t {
  Word,  // A keyword, a name, a path, or one of `(`, `)` and `:`.
  String,
  Directive,  // A line that starts with `#`. Its text leaves out the `#` and any comments.
  End,
};

struct Token {
  TokenKind kind;
  std::string text;
  Span span;
};

// The last token is always End. Throws SyntaxError.
std::vector<Token> tokenize(const SourceFile& file);

// The kind of module that a keyword such as `structure` introduces.
std::optional<elab::ModuleKind> module_kind(std::string_view keyword);

}  // namespace simile::project::cm
