// The tokens of an ML Basis file.
#pragma once

#include <cstdint>
#include <string>

#include "front/project/scanner.h"

namespace simile::project::mlb {

enum class TokenKind : std::uint8_t { Reserved, Name, Path, String, End };

struct Token {
  TokenKind kind;
  std::string text;  // For a String, its value: no quotes, and the escapes decoded.
  Span span;
};

class Lexer : Scanner {
 public:
  explicit Lexer(const SourceFile& file) : Scanner(file) {}
  Token next();
  // The comments that the lexer has passed so far.
  const std::vector<Span>& comments() const { return comments_; }

 private:
  Token word();
};

}  // namespace simile::project::mlb
