// The point that elaboration has reached in one file. This is all that the wording of a message may
// look at; the rules have a RuleContext, which adds what they are building.
#pragma once

#include <memory>
#include <string>

#include "front/elab/scope/scope_frame.h"
#include "front/elab/type_printer.h"

namespace simile::elab {

using syntax::Items;
using syntax::Name;

// The phrases that enclose the current one.
struct Nesting {
  Span dec;                    // The innermost declaration.
  Span rule_body;              // The body of the innermost rule of a match.
  std::size_t structures = 0;  // How many `struct`s.
  std::size_t value_decs = 0;  // How many `val` and `fun` declarations.
};

struct FileContext {
  FileContext(Context& context, const syntax::Tree& file, BasisId basis)
      : shared(context), tree(file), scope(context, basis) {}

  std::string_view text(Symbol symbol) const { return shared.symbols.text(symbol); }
  std::string quoted(Span span) const { return quote(tree.text(span)); }
  // Spells a type, or a type function, with the names that are in scope here.
  template <class Type>
  std::string show(const Type& type) const {
    return TypePrinter(shared, &scope).show(type);
  }
  void report(Diagnostic diagnostic) const { shared.diagnostics.report(std::move(diagnostic)); }

  Context& shared;
  TypeGraph& types = shared.types;
  Envs& envs = shared.envs;
  const Builtins& builtins = shared.builtins;
  const syntax::Tree& tree;
  ScopeFrame scope;
  Nesting nesting;
};

}  // namespace simile::elab
