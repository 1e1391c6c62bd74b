// How a function takes an argument: as its leaves, or as the fields of its record.
#pragma once

#include "front/core/core.h"
#include "middle/mono/emitter.h"
#include "middle/ssa/lambda.h"

namespace simile::mono {

struct Param {
  Type type;
  bool is_spread;  // It is passed as its fields, not as its leaves.
};

// A function that takes all its curried arguments at once.
struct Worker {
  ssa::FunctionId function;
  lambda::ScopeId scope;
  std::vector<Param> params;
  Type type;
  Type result;
  std::vector<ssa::FunctionId> partials;  // [i] is the code of a closure that holds i arguments.
};

// A closure's convention depends on its type alone. A tuple is taken for a list of arguments, and
// any other record for data.
Param closure_param(Types& types, Type type);
// The type of these closures, with its signature filled in.
ssa::Type closure_type(Emitter& emitter, Type arrow);
// A worker takes a record's fields if its rules name them all, and never the whole.
Param worker_param(Types& types, const core::Program& core, Type type,
                   std::span<const core::Rule> rules, std::size_t position);

void add_types(Types& types, const Param& param, ssa::Types& params);
void pass(Emitter& emitter, const Leaves& argument, const Param& param, Values& operands);
// Takes one argument from the front of `operands`.
Leaves receive(Emitter& emitter, const Param& param, std::span<const Value>& operands);

}  // namespace simile::mono
