// Uses what is known across functions: a value that is always one constant becomes it, an
// application that always meets one function calls it, and an unused argument is not computed.
#include <algorithm>

#include "middle/passes/known_values.h"
#include "middle/passes/passes.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/copier.h"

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

// Calls a closure's code directly where the analysis knows it.
class Devirtualiser final : public Copier {
 public:
  Devirtualiser(Builder& code, const Function& function, FunctionId id, const KnownValues& known)
      : Copier(code, function), id_(id), known_(known) {}

 private:
  FunctionId direct(FunctionId callee, Values& operands) {
    if (callee != kNone<FunctionId>) return callee;
    const FunctionId code = known_.code_of(id_, old_.operands(instr_)[0]);
    if (code == kNone<FunctionId> || !can_call(program_, code, code_.type_of(operands[0])))
      return callee;
    operands[0] = code_.cast(operands[0], closure_type_of(program_, code));
    return code;
  }

  void call(FunctionId callee, Values& operands, std::span<const Type> types,
            Values& results) override {
    code_.call(direct(callee, operands), operands, types, results);
  }

  void tail_call(FunctionId callee, Values& operands) override {
    code_.tail_call(direct(callee, operands), operands);
  }

  FunctionId id_;
  const KnownValues& known_;
};

// The values keep their numbers, which the findings go by.
Function with_constants(Program& program, const Findings& findings, FunctionId id) {
  Function function = program.functions[id];
  Body& body = function.body;
  for (const Instr& instr : body.instrs) {
    for (std::size_t i = 0; i < instr.operand_count; ++i) {
      Value& operand = body.operand_pool[instr.first_operand + i];
      if (is_constant(operand)) continue;
      const Value constant = findings.known.constant_of(id, operand);
      if (names_function(instr.op) && findings.idle[instr.function()].contains(i)) {
        operand = program.unused(body.instrs[operand].type);
      } else if (constant != kNone<Value>) {
        operand = constant;
      }
    }
  }
  return function;
}

}  // namespace

void propagate(Workspace& work) {
  Program& program = work.program;
  Findings findings{KnownValues(program)};
  for (const FunctionId id : program.functions.ids())
    findings.idle.add(idle_params(program.functions[id], id, findings.known));
  // Every function must be changed, since its callers will stop passing what it no longer needs.
  // The findings refer to the old bodies, so those stay until the end.
  std::vector<std::pair<FunctionId, Body>> improved;
  for (const FunctionId id : program.functions.ids()) {
    if (!is_improved(findings, program.functions[id].body, id)) continue;
    const Function function = with_constants(program, findings, id);
    improved.emplace_back(id, rewrite<Devirtualiser>(program, function, {}, id, findings.known));
  }
  for (auto& [id, body] : improved) {
    work.install(id, std::move(body));
    work.reopen(id);
  }
}

}  // namespace simile::ssa
