#include "apps/format/fixities.h"

#include <initializer_list>

#include "apps/format/characters.h"

namespace simile::format {
namespace {

// For a symbol from another file: tighter than `=`, as in `x << n = 0w0`, and looser than `@`, as
// in `xs @ ys |> rev`.
constexpr Operator kUndeclaredSymbol = {9};

}  // namespace

Fixities::Fixities(Symbols& symbols) : symbols_(symbols) {
  const auto add = [&](std::uint8_t precedence, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
      standard_[symbols.intern(name)] = {static_cast<std::uint8_t>(2 * precedence), true};
    }
  };
  add(7, {"*", "/", "div", "mod"});
  add(6, {"+", "-", "^"});
  add(5, {"::", "@"});
  add(4, {"=", "<>", "<", "<=", ">", ">="});
  add(3, {":=", "o"});
  add(0, {"before"});
  for (const std::string_view prefix : {"!", "~"}) standard_[symbols.intern(prefix)] = {};
}

void Fixities::declare(const syntax::dec::Fixity& declaration) {
  const bool is_infix = declaration.associativity != syntax::Associativity::Nonfix;
  for (const syntax::Name& name : declaration.names) {
    declared_[name.symbol][mark()] = is_infix ? 2 * declaration.precedence : Operator::kNotInfix;
    order_.push_back(name.symbol);
  }
}

void Fixities::forget(Mark from, Mark to) {
  for (Mark place = from; place < to; ++place) declared_[order_[place]].erase(place);
  if (to == mark()) order_.resize(from);
}

Operator Fixities::find(const syntax::Ident& ident) const {
  if (ident.has_op || ident.name.is_long()) return {};
  const auto standard = standard_.find(ident.name.symbol);
  const bool is_known = standard != standard_.end();
  const auto declared = declared_.find(ident.name.symbol);
  if (declared != declared_.end() && !declared->second.empty()) {
    return {declared->second.rbegin()->second, is_known && standard->second.is_standard};
  }
  if (is_known) return standard->second;
  return is_symbolic(symbols_.text(ident.name.symbol).front()) ? kUndeclaredSymbol : Operator();
}

}  // namespace simile::format
