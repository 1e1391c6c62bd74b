// In a program that handles signals, every loop and every cycle of calls lets one in.
#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/ssa/cfg.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

class Poller final : public Copier {
 public:
  Poller(Builder& code, const Function& function) : Copier(code, function) {
    code_.has_final_safepoints = true;
    code_.position = function.position;
    const auto calls = [](const Instr& instr) { return calls_ml(instr.op); };
    if (std::ranges::any_of(old_.instrs, calls)) code_.emit(Op::Poll, Rep::Void, {});
  }

 private:
  void jump(BlockId target, std::span<const Value> old_arguments) override {
    if (target <= block_) code_.emit(Op::Poll, Rep::Void, {});
    Copier::jump(target, old_arguments);
  }
};

}  // namespace

Rewritten add_polls(Program& program, const Function& function) {
  if (!program.handles_signals) return std::nullopt;
  return rewrite<Poller>(program, function, {});
}

}  // namespace simile::ssa
