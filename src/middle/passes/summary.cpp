#include "middle/passes/summary.h"

namespace simile::ssa {
namespace {

// Roughly, in machine instructions.
std::uint32_t cost_of(const Instr& instr) {
  const bool passes_operands = has(instr.op, kSafepoint) || calls_ml(instr.op);
  return info_of(instr.op).size + (passes_operands ? instr.operand_count / 2 : 0);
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
    summary.size += cost_of(instr);
    if (names_function(op) && instr.function() == function) {
      note_self(body, instr, summary);
      continue;
    }
    summary.may_return |= has(op, kLeaves);
    if (applies_closure(op)) note_applied(body, body.operands(instr)[0], summary);
    if (!names_function(op)) continue;
    for (const Value operand : body.operands(instr)) note_applied(body, operand, summary);
  }
  summary.size += body.blocks.size() / 4;
  return summary;
}

}  // namespace simile::ssa
