#include "middle/passes/references.h"

#include <algorithm>

namespace simile::ssa {
namespace {

// Whether the count has left zero or reached it.
bool adjust(std::vector<std::uint32_t>& counts, std::uint32_t at, int delta) {
  if (counts.size() <= at) counts.resize(2 * std::size_t{at} + 16);
  return delta > 0 ? counts[at]++ == 0 : --counts[at] == 0;
}

}  // namespace

void References::add_unit() {
  if (program_.entry == kNone<Value>) {
    count_function(program_.main, 1);
  } else {
    count_constant(program_.entry, 1);
  }
  propagate(1);
}

void References::clear() {
  functions_.clear();
  constants_.clear();
  globals_.clear();
  newly_used_.clear();
}

std::vector<FunctionId> References::take_newly_used() {
  std::ranges::sort(newly_used_);
  return std::exchange(newly_used_, {});
}

void References::replace_body(FunctionId function, Body body) {
  std::swap(program_.functions[function].body, body);
  if (uses(function) == 0) return;
  count_body(function, program_.functions[function].body, 1);
  propagate(1);
  count_body(function, body, -1);
  propagate(-1);
}

void References::count_function(FunctionId function, int delta) {
  if (adjust(functions_, index_of(function), delta)) changed_functions_.push_back(function);
}

void References::count_constant(Value value, int delta) {
  const Constant& constant = program_.constant(value);
  if (constant.kind == ConstantKind::Bits || constant.kind == ConstantKind::Bytes) return;
  if (adjust(constants_, Program::constant_index(value), delta))
    changed_constants_.push_back(value);
}

void References::count_body(FunctionId owner, const Body& body, int delta) {
  for (const Instr& instr : body.instrs) {
    if (names_function(instr.op) && instr.function() != owner)
      count_function(instr.function(), delta);
    if (instr.op == Op::GetGlobal) adjust(globals_, instr.ref, delta);
    for (const Value operand : body.operands(instr)) {
      if (is_constant(operand)) count_constant(operand, delta);
    }
  }
}

void References::propagate(int delta) {
  while (!changed_functions_.empty() || !changed_constants_.empty()) {
    if (!changed_functions_.empty()) {
      const FunctionId function = changed_functions_.back();
      changed_functions_.pop_back();
      if (delta > 0) newly_used_.push_back(function);
      count_body(function, program_.functions[function].body, delta);
      continue;
    }
    const Constant& constant = program_.constant(changed_constants_.back());
    changed_constants_.pop_back();
    if (constant.function != kNone<FunctionId>) count_function(constant.function, delta);
    for (const Value field : constant.fields) count_constant(field, delta);
  }
}

}  // namespace simile::ssa
