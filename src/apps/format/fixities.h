// Which names are operators. A file is formatted without its project, so this is a guess, and it
// decides only where lines break.
#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "front/syntax/tree.h"

namespace simile::format {

struct Operator {
  static constexpr std::uint8_t kNotInfix = UINT8_MAX;

  std::uint8_t tightness = kNotInfix;  // Twice the precedence, so that a guess can lie between two.
  bool is_standard = false;

  bool is_infix() const { return tightness != kNotInfix; }
};

class Fixities {
 public:
  explicit Fixities(Symbols& symbols);

  void declare(const syntax::dec::Fixity& declaration);
  // `forget` takes out of scope what was declared between two marks, or since one.
  using Mark = std::size_t;
  Mark mark() const { return order_.size(); }
  void forget(Mark from, Mark to);
  void forget(Mark from) { forget(from, mark()); }

  // What a name is when it stands between two operands.
  Operator find(const syntax::Ident& ident) const;

 private:
  const Symbols& symbols_;
  std::unordered_map<Symbol, Operator> standard_;
  // For each name, the tightnesses that the file has in scope, by the marks of their declarations.
  std::unordered_map<Symbol, std::map<Mark, std::uint8_t>> declared_;
  std::vector<Symbol> order_;  // The name that was declared at each mark.
};

}  // namespace simile::format
