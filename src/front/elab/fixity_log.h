// The fixities in scope at each of the user's outermost `val` declarations. The stepper writes an
// expression's operators as they are read where the expression stands.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "front/elab/interactive.h"

namespace simile::elab {

enum class Key : std::uint32_t;

class FixityLog {
 public:
  using Infixes = std::map<Symbol, Infix>;

  // The elaborator calls this before each declaration that is outside any expression. `find`
  // searches the scope of that declaration.
  void enter(const Context& context, const syntax::Dec& dec,
             const std::function<std::uint32_t(Key)>& find);

  // The names that are infix in the `val` declaration or top-level expression around `span`.
  Infixes at(Span span) const;

 private:
  struct Declaration {
    Span span;
    std::shared_ptr<const Infixes> infixes;  // Shared with the one before, if they are the same.
  };

  std::set<Symbol> names_;  // Every name that is infix in some scope.
  std::vector<Declaration> declarations_;
};

}  // namespace simile::elab
