#include "middle/passes/summary.h"

namespace simile::ssa {
namespace {

// Roughly, in machine instructions.
std::uint32_t cost_of(const Instr& instr) {
  using enum Op;
  const Op op = instr.op;
  if (op == Param || op == Result || op == Narrow || op == Jump || op == Branch || op == Check ||
      op == Return || op == Unreachable || op == Touch || op == Rare || op == Origin) {
    return 0;
  }
  if (op == New || op == Closure || op == CallC || names_function(op) || applies_closure(op)) {
    return 2 + instr.operand_count / 2;
  }
  return op == NewSequence || op == CopyElements ? 6 : 1;
}

void note_applied(const Body& body, Value value, Summary& summary) {
  if (!is_constant(value) && body.instrs[value].op == Op::Field) value = body.operands(value)[0];
  if (index_of(value) < body.params().size()) summary.applied.add(index_of(value));
}

void note_self(const Body& body, const Instr& instr, Summary& summary) {
  (instr.op == Op::TailCall ? summary.calls_itself_last : summary.is_recursive) = true;
  const std::span<const Value> operands = body.operands(instr);
  for (std::uint32_t i = 0; i < body.params().size(); ++i) {
    if (i >= operands.size() || operands[i] != id_at<Value>(i)) summary.invariant.remove(i);
  }
}

}  // namespace

Summary summarise(const Program& program, FunctionId function) {
  const Body& body = program.functions[function].body;
  Summary summary;
  for (const Instr& instr : body.instrs) {
    const Op op = instr.op;
    summary.size += cost_of(instr) + (op == Op::Switch ? 4 : 0);
    if (names_function(op) && instr.function() == function) {
      note_self(body, instr, summary);
      continue;
    }
    summary.may_return |= op == Op::Return || op == Op::TailCall || op == Op::TailApply;
    if (applies_closure(op)) note_applied(body, body.operands(instr)[0], summary);
    if (!names_function(op)) continue;
    for (const Value operand : body.operands(instr)) note_applied(body, operand, summary);
  }
  summary.size += body.blocks.size() / 4;
  return summary;
}

}  // namespace simile::ssa
