// What the elaborator decides about the user's source, by place, for tools that rewrite it. Of a
// functor's body it records only the check that holds for every argument.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "front/elab/scope/env.h"

namespace simile::elab {

// A place where a name of any kind is bound or used.
struct Occurrence {
  Span name;
  std::size_t part;  // Which part of a long name it is, from 0.
  Entry entry;
  bool binds;
};

struct Resolutions {
  static std::uint64_t key(Span span) { return std::uint64_t{span.begin} << 32U | span.end; }

  std::unordered_map<std::uint32_t, ValueId> values;  // Identifiers, where bound and where used.
  std::unordered_map<std::uint32_t, Fixity> operators;
  std::unordered_map<std::uint64_t, Ty> types;  // Expressions and patterns.
  std::vector<Occurrence> occurrences;          // In the order of elaboration.
};

}  // namespace simile::elab
