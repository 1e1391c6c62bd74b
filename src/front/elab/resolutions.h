// What the elaborator decides about the user's source, by place, for tools that rewrite it. Of a
// functor's body it records only the check that holds for every argument.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "front/elab/scope/env.h"

namespace simile::elab {

struct Resolutions {
  static std::uint64_t key(Span span) { return std::uint64_t{span.begin} << 32U | span.end; }

  std::unordered_map<std::uint32_t, ValueId> values;  // Identifiers, where bound and where used.
  std::unordered_map<std::uint32_t, Fixity> operators;
  std::unordered_map<std::uint64_t, Ty> types;  // Expressions and patterns.
};

}  // namespace simile::elab
