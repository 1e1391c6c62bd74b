// Uses what is known across functions: a value that is always one constant becomes it, an
// application that always meets one function calls it, and an unused argument is not computed.
#include <algorithm>

#include "middle/passes/known_values.h"
#include "middle/passes/optimizer.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

// The parameters that are used only to be passed on in their own place, if at all.
ParamSet idle_params(const Function& function, FunctionId id, const KnownValues& known) {
  ParamSet idle{UINT64_MAX};
  for (const Instr& instr : function.body.instrs) {
    const std::span<const Value> operands = function.body.operands(instr);
    const bool is_recursion = names_function(instr.op) && instr.function() == id;
    for (std::size_t i = 0; i < operands.size(); ++i) {
      const std::uint32_t used = index_of(operands[i]);
      if (used < function.body.params().size() && !(is_recursion && used == i) &&
          known.constant_of(id, operands[i]) == kNone<Value>)
        idle.remove(used);
    }
  }
  return idle;
}

struct Findings {
  KnownValues known;
  Store<FunctionId, ParamSet> idle{};
};

bool is_improved(const Findings& findings, const Body& body, FunctionId id) {
  return std::ranges::any_of(body.instrs, [&](const Instr& instr) {
    const std::span<const Value> operands = body.operands(instr);
    if (applies_closure(instr.op) && findings.known.code_of(id, operands[0]) != kNone<FunctionId>)
      return true;
    for (std::size_t i = 0; i < operands.size(); ++i) {
      if (is_constant(operands[i])) continue;
      if (findings.known.constant_of(id, operands[i]) != kNone<Value> ||
          (names_function(instr.op) && findings.idle[instr.function()].contains(i) &&
           !(instr.function() == id && index_of(operands[i]) == i)))
        return true;
    }
    return false;
  });
}

// It edits a copy of the body, which the next round of passes will tidy.
Body improve(Program& program, const Findings& findings, FunctionId id) {
  Body body = program.functions[id].body;
  for (const BlockId block : body.blocks.ids()) {
    for (const Value value : body.blocks[block].all()) {
      Instr& instr = body.instrs[value];
      const std::span<Value> operands(body.operand_pool.data() + instr.first_operand,
                                      instr.operand_count);
      const FunctionId code =
          applies_closure(instr.op) ? findings.known.code_of(id, operands[0]) : kNone<FunctionId>;
      if (code != kNone<FunctionId> &&
          can_call(program, code, program.functions[id], block, value)) {
        instr.op = instr.op == Op::Apply       ? Op::Call
                   : instr.op == Op::TailApply ? Op::TailCall
                                               : Op::TryCall;
        instr.ref = index_of(code);
      }
      for (std::size_t i = 0; i < operands.size(); ++i) {
        if (is_constant(operands[i])) continue;
        const Rep rep = body.instrs[operands[i]].rep;
        const Value constant = findings.known.constant_of(id, operands[i]);
        if (names_function(instr.op) && findings.idle[instr.function()].contains(i)) {
          operands[i] = program.number(rep, 0);
        } else if (constant != kNone<Value> && program.constant(constant).rep == rep) {
          operands[i] = constant;
        }
      }
    }
  }
  return body;
}

}  // namespace

void Optimizer::propagate() {
  const PassScope scope(options_, "propagate");
  Findings findings{KnownValues(program_)};
  for (const FunctionId id : program_.functions.ids())
    findings.idle.add(idle_params(program_.functions[id], id, findings.known));
  // Every function must be changed, since its callers will stop passing what it no longer needs.
  for (const FunctionId id : program_.functions.ids()) {
    if (!is_improved(findings, program_.functions[id].body, id)) continue;
    install("propagate", id, improve(program_, findings, id));
    state(id).stage = Stage::Raw;
  }
}

}  // namespace simile::ssa
