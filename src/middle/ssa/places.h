// Where instructions come from: which function of the source, and which calls were inlined on the
// way. Backtraces, profiles and debuggers show these.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "support/arena.h"
#include "support/span.h"

namespace simile::ssa {

// An instruction's position is one in the source (support/span.h), or stands for an inlined one.
class Places {
 public:
  // The code at `inner` was inlined for the call at `call`. Both are the user's, and either may be
  // an inlined position itself.
  struct Inlined {
    std::uint32_t inner;
    std::uint32_t call;
  };

  static constexpr bool is_inlined(std::uint32_t position) {
    return position >= kInlinedPositions && position < kLibraryPositions;
  }
  std::uint32_t add(Inlined inlined);
  Inlined operator[](std::uint32_t position) const {
    return inlined_[position - kInlinedPositions];
  }
  // The position in the source that an instruction was written at.
  std::uint32_t innermost(std::uint32_t position) const {
    while (is_inlined(position)) position = (*this)[position].inner;
    return position;
  }

  // A structure, a functor or a function. Those around it must have been added.
  void add_scope(Span span, std::string_view name, bool is_function);
  // The qualified name of what holds this position of the source, such as `Parser.exp.loop`. It is
  // empty at the top level.
  std::string_view name_at(std::uint32_t position) const { return scope_at(position).name; }
  bool starts_function(std::uint32_t position) const {
    const Scope scope = scope_at(position);
    return scope.is_function && scope.span.begin == position;
  }

 private:
  struct Scope {
    Span span;
    std::string_view name;
    bool is_function = false;
  };

  Scope scope_at(std::uint32_t position) const;

  std::vector<Inlined> inlined_;
  std::map<std::uint32_t, Scope> innermost_from_;  // Each holds until the next key.
  Arena names_;
};

}  // namespace simile::ssa
