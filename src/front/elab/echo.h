// Bindings as a top level shows them, in SML/NJ's form: `val x = 3 : int`.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "front/elab/elaborator.h"
#include "front/syntax/tree.h"
#include "support/place_marks.h"
#include "support/pretty.h"

namespace simile::elab {

struct Context;
struct Entry;
class TypePrinter;

// The declarations between two semicolons, once elaborated.
struct Declared {
  const syntax::Tree* tree;
  syntax::Items<syntax::DecId> decs;
  BasisId before;
  BasisId bindings;
  PlaceMarks marks = PlaceMarks::Without;
};

// The variables whose values `echo` asks for, in order. They are not functions.
std::vector<core::VarId> shown_variables(Context& context, const Declared& declared);

// One line or more for each binding. Without `write_value`, a variable has only its type.
void echo(Context& context, const Declared& declared, pretty::Document& out,
          const std::function<void(core::VarId)>& write_value);

struct Extent {
  std::size_t members = SIZE_MAX;  // In all. Any more are `...`.
  int depth = INT32_MAX;           // The signatures of deeper structures are `<sig>`.
};

// One binding, as a signature would specify it. The printer learns the names that it declares.
std::string specification(Context& context, TypePrinter& printer, Entry entry, Extent extent);

// What the program's own files bind in `basis`, at every depth and in MLton's form: `val x: int`.
std::string list_basis(Context& context, BasisId basis);

}  // namespace simile::elab
