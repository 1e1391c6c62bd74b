// Which modules a source file defines and which it uses, found without elaborating it.
#pragma once

#include <compare>
#include <functional>
#include <map>
#include <memory>

#include "front/elab/elaborator.h"
#include "front/syntax/tree.h"
#include "support/symbol.h"

namespace simile::project {

struct ModuleName {
  elab::ModuleKind kind;
  Symbol symbol;

  auto operator<=>(const ModuleName&) const = default;
};

// The modules inside a file, a structure, a signature or a functor's result. After `open S`, only
// the outline of S can tell whether `T.x` means `S.T.x` or needs another file.
struct Outline;
using OutlinePtr = std::shared_ptr<const Outline>;  // Null stands for an empty outline.
struct Outline {
  std::map<ModuleName, OutlinePtr> members;
};

struct Use {
  ModuleName name;
  Span span;
  bool needs_outline;  // False if the module's members do not matter, as for `List` in `List.map`.
};

// Returns the file's outline. It calls `find` at each use of a module that the file does not bind
// itself, to get the outline of that module.
Outline outline(const syntax::Tree& tree, Symbols& symbols,
                const std::function<OutlinePtr(const Use&)>& find);

// The modules that the file declares at top level, and where.
std::map<ModuleName, Span> top_level_modules(const syntax::Tree& tree);

}  // namespace simile::project
