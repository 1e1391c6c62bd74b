// Inlines a small recursive function into itself once. Half of its calls go, and most of the rest
// are those that would only have met the base case.
#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

constexpr std::uint32_t kMaxGrowth = 90;

// A copy whose results go to `exit`.
class InnerCopy final : public Copier {
 public:
  InnerCopy(Builder& code, const Function& function, Label exit)
      : Copier(code, function), exit_(exit) {}

 private:
  void leave(std::span<const Value> results) override { code_.jump(exit_, results); }
  void tail_call(FunctionId callee, Values& operands) override {
    move_past_tail_call(callee);
    code_.call(callee, operands, source_.results, arguments_);
    leave(arguments_);
  }

  Label exit_;
};

class Unroller final : public Copier {
 public:
  Unroller(Builder& code, const Function& function, FunctionId self)
      : Copier(code, function), self_(self) {}

 private:
  void call(FunctionId callee, Values& operands, std::span<const Type> types,
            Values& results) override {
    if (callee != self_) return Copier::call(callee, operands, types, results);
    const Label exit = code_.new_label();
    InnerCopy(code_, source_, exit).copy(operands);
    code_.begin(exit, &results);
  }

  FunctionId self_;
};

}  // namespace

Rewritten unroll_recursion(Workspace& work, FunctionId id) {
  Program& program = work.program;
  const Function& function = program.functions[id];
  const auto calls = std::ranges::count_if(function.body.instrs, [&](const Instr& instr) {
    return (instr.op == Op::Call || instr.op == Op::TryCall) && instr.function() == id;
  });
  if (calls == 0 || calls * work.summary(id).size > kMaxGrowth) return std::nullopt;
  return rewrite<Unroller>(program, function, {}, id);
}

}  // namespace simile::ssa
