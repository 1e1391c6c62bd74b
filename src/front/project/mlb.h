// The syntax of ML Basis files.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "front/elab/elaborator.h"
#include "front/project/scanner.h"
#include "support/diagnostic.h"
#include "support/sources.h"
#include "support/symbol.h"

namespace simile::project::mlb {

struct Dec;
using Decs = std::vector<Dec>;

struct Path {
  Text path;
};
struct Open {
  std::vector<Text> names;
};
struct Local {
  Decs hidden;
  Decs body;
};
// A basis expression is held as the declarations that denote the same basis: `bas D end` as D, a
// name as `open`, and `let` as `local`.
struct Binding {
  Text name;
  Decs body;
};
struct Basis {
  std::vector<Binding> bindings;
};
struct Rename {
  std::vector<elab::Renaming> renamings;
};
struct Annotated {
  std::vector<Text> annotations;
  Decs body;
};

struct Dec {
  std::variant<Path, Open, Local, Basis, Rename, Annotated> node;
};

// Reports the first syntax error, and then returns nothing.
std::optional<Decs> parse(const SourceFile& file, Symbols& symbols, Diagnostics& diagnostics);

}  // namespace simile::project::mlb
