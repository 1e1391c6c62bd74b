// Where an application probably meets only a few small functions, tests for each and calls it
// directly, so that it can be inlined. The application stays, for a closure that is none of them.
#include <algorithm>

#include "middle/passes/closure_flow.h"
#include "middle/passes/optimizer.h"
#include "middle/passes/ready_globals.h"
#include "middle/ssa/cfg.h"
#include "middle/ssa/copier.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr std::uint32_t kMaxGuessedSize = 40;  // Of all the callees together.

class Guesser final : public Copier {
 public:
  Guesser(Builder& code, const Function& function, std::span<const ClosureFlow::Guess> guesses)
      : Copier(code, function), guesses_(guesses) {}

 private:
  // Calls `direct` on a path of its own for each guess, and leaves the builder on the other path.
  template <class Direct>
  void try_guesses(Values& operands, Direct direct) {
    const Value closure = operands[0];
    const auto guess =
        std::ranges::lower_bound(guesses_, instr_, {}, &ClosureFlow::Guess::application);
    if (guess == guesses_.end() || guess->application != instr_) return;
    const Rep pointer = Rep::Ptr;
    const Value code = code_.read(
        Op::Field, program_.intern(Layout{.fields = {&pointer, 1}, .tag = 1}), 0, {closure});
    for (const FunctionId callee : guess->callees) {
      const Label is_it = code_.new_label();
      const Label is_not = code_.new_label();
      const Value wanted =
          program_.intern(Constant{.kind = ConstantKind::Code, .function = callee});
      code_.branch(code_.test(Op::Equal, code, wanted), is_it, is_not);
      if (code_.begin(is_it)) {
        operands[0] = code_.emit(Op::Narrow, Rep::Ptr, {closure});
        direct(callee);
        operands[0] = closure;
      }
      code_.begin(is_not);
    }
    code_.emit(Op::Rare, Rep::Void, {});
  }

  void call(FunctionId callee, Values& operands, std::span<const Rep> reps,
            Values& results) override {
    const Label done = code_.new_label();
    const auto call_one = [&](FunctionId one) {
      code_.call(one, operands, reps, results);
      code_.jump(done, results);
    };
    if (callee == kNone<FunctionId>) try_guesses(operands, call_one);
    call_one(callee);
    code_.begin(done, &results);
  }

  void tail_call(FunctionId callee, Values& operands) override {
    if (callee == kNone<FunctionId>)
      try_guesses(operands, [&](FunctionId one) { code_.tail_call(one, operands); });
    code_.tail_call(callee, operands);
  }

  std::span<const ClosureFlow::Guess> guesses_;
};

}  // namespace

void Optimizer::guess_callees() {
  const PassScope scope(options_, "guess-callees");
  find_ready_globals(program_);
  ClosureFlow flow(program_);
  for (const FunctionId id : program_.functions.ids()) {
    std::vector<ClosureFlow::Guess> guesses = flow.guesses(id);
    if (guesses.empty()) continue;
    const Function& function = program_.functions[id];
    const Store<Value, BlockId> homes = blocks_of(function.body);
    std::erase_if(guesses, [&](const ClosureFlow::Guess& guess) {
      std::uint32_t size = 0;
      for (const FunctionId callee : guess.callees) {
        if (!can_call(program_, callee, function, homes[guess.application], guess.application))
          return true;
        size += summary(callee).size;
      }
      return size > kMaxGuessedSize;
    });
    if (guesses.empty()) continue;
    install("guess-callees", id, rewrite<Guesser>(program_, function, {}, guesses));
    state(id).stage = Stage::Raw;
  }
}

}  // namespace simile::ssa
