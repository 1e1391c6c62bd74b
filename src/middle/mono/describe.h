// Writes the descriptions (abi/description.h) by which the runtime shows values.
#pragma once

#include <functional>
#include <string>

#include "middle/mono/types.h"

namespace simile::mono {

// What only the elaborator knows. A description made without it gets near enough for a report.
struct Visibility {
  std::function<bool(core::TyNameId internal)> exports_constructors;
  // The constructor's type as the signature gives it, or kNone if that leaves it out.
  std::function<core::TypeId(core::TyNameId sealed, Symbol constructor)> specified_type;
  std::function<unsigned(Symbol constructor)> fixity;  // As abi::described_fixity.
};

// A record that holds `pointers` other pointers, and then the leaves of the value to show.
struct Holder {
  std::size_t pointers;
  Type type;
  core::TypeId declared = kNone<core::TypeId>;  // If it is given, its abstract types stay hidden.
};

// A type that is reached only after `most_nodes` others is shown as `#`.
std::string describe(const core::Program& core, const Symbols& symbols, Types& types, Holder holder,
                     std::size_t most_nodes, const Visibility& visibility = {});

}  // namespace simile::mono
