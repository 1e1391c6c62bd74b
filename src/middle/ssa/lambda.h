// Lambda: SSA whose functions are still nested, and may use the values of those around them.
#pragma once

#include <cstdint>
#include <vector>

#include "middle/ssa/program.h"
#include "support/store.h"

namespace simile::lambda {

enum class ScopeId : std::uint32_t {};
enum class CaptureId : std::uint32_t {};

// What an Op::Outer names.
struct Capture {
  ssa::FunctionId owner;
  ssa::Value value;
};

// Functions declared together, at an Op::Scope of `owner`. They may call each other.
struct Scope {
  ssa::FunctionId owner;
  std::vector<ssa::FunctionId> functions;
};

// A function that is in no scope captures nothing. No call or closure mentions captured values.
struct Nesting {
  std::uint32_t first_function = 0;  // Of the unit. Those before it are already lifted.
  Store<ScopeId, Scope> scopes;
  Store<CaptureId, Capture> captures;
};

}  // namespace simile::lambda
