// The tokens of an ML Basis file.
#pragma once

#include <cstdint>
#include <string>

#include "front/project/scanner.h"

namespace simile::project::mlb {

enum class TokenKind : std::uint8_t { Reserved, Name, Path, String, End };

struct Token {
  TokenKind kind;
  std::string text;  // A string's is without its quotes and escapes.
  Span span;
};

class Lexer : Scanner {
 public:
  explicit Lexer(const SourceFile& file) : Scanner(file) {}
  Token next();
  const std::vector<Span>& comments() const { return comments_; }  // Those passed so far.

 private:
  Token word();
};

}  // namespace simile::project::mlb
