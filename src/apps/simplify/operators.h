// The functions of the Basis Library that `simplify` can compute.
#pragma once

#include <cstdint>

#include "front/elab/scope/env.h"

namespace simile::elab {
struct Context;
}

namespace simile::simplify {

enum class Operator : std::uint8_t {
  None,
  // These take one operand.
  Not,
  Negate,
  Abs,
  Size,
  Ord,
  ToReal,
  // These take a pair.
  Add,
  Subtract,
  Multiply,
  Divide,
  Div,
  Mod,
  Quot,
  Rem,
  Min,
  Max,
  Concatenate,
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
};

// Which of them a value of the library is. That is decided by its declaration, so `Int8.min` is
// Min, while `MLton.size` is None. `name` only says where to look. This may load library files.
Operator identify_operator(elab::Context& context, elab::ValueId value, Symbol name);

}  // namespace simile::simplify
