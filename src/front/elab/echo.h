// Bindings as a top level shows them, in SML/NJ's form: `val x = 3 : int`.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "front/elab/elaborator.h"
#include "front/syntax/tree.h"
#include "support/pretty.h"

namespace simile::elab {

struct Context;

// The declarations between two semicolons, once elaborated.
struct Declared {
  const syntax::Tree* tree;
  syntax::Items<syntax::DecId> decs;
  BasisId before;
  BasisId bindings;
};

// The variables whose values `echo` asks for, in order. They are not functions.
std::vector<core::VarId> shown_variables(Context& context, const Declared& declared);

// One line or more for each binding. Without `write_value`, a variable has only its type.
void echo(Context& context, const Declared& declared, pretty::Document& out,
          const std::function<void(core::VarId)>& write_value);

// What the program's own files bind in `basis`, at every depth and in MLton's form: `val x: int`.
std::string list_basis(Context& context, BasisId basis);

}  // namespace simile::elab
