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
using OutlinePtr = std::shared_ptr<const Outline>;  // Null if there are none.
struct Outline {
  std::map<ModuleName, OutlinePtr> members;
};

struct Use {
  ModuleName name;
  Span span;
  bool needs_outline;  // False for a mere qualifier, as in `List.map`.
};

// Calls `find` at each use of a module that the file does not bind itself.
Outline outline(const syntax::Tree& tree, Symbols& symbols,
                const std::function<OutlinePtr(const Use&)>& find);

// The modules that the file declares at top level, and where.
std::map<ModuleName, Span> top_level_modules(const syntax::Tree& tree);

}  // namespace simile::project
