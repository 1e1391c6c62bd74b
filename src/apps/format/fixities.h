// Which names are operators. A file is formatted without its project, so this is a guess, and it
// decides only where lines break.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>

#include "front/syntax/tree.h"

namespace simile::format {

inline bool is_symbolic(char c) {
  return std::string_view("!%&$#+-/:<=>?@\\~`^|*").find(c) != std::string_view::npos;
}

struct Operator {
  static constexpr std::uint8_t kNotInfix = UINT8_MAX;

  std::uint8_t tightness = kNotInfix;  // Twice the precedence, which leaves room for a guess.
  bool is_standard = false;

  bool is_infix() const { return tightness != kNotInfix; }
};

class Fixities {
 public:
  explicit Fixities(Symbols& symbols);

  // The declaration holds for the rest of the file, whatever its scope.
  void declare(const syntax::dec::Fixity& declaration);
  // What a name is when it stands between two operands.
  Operator find(const syntax::Ident& ident) const;

 private:
  const Symbols& symbols_;
  std::unordered_map<Symbol, Operator> declared_;
};

}  // namespace simile::format
