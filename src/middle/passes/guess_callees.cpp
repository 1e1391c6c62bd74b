// Where an application probably meets only a few small functions, tests for each and calls it
// directly, so that it can be inlined. The application stays, for a closure that is none of them.
#include <algorithm>

#include "middle/passes/closure_flow.h"
#include "middle/passes/passes.h"
#include "middle/passes/ready_globals.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

// Of one application's callees together. This pass adds only a few instructions for each callee,
// and the inliner's own budget limits the copies that follow.
constexpr std::uint32_t kMaxGuessedSize = 40;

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
    const Layout any_closure{std::span(&kCode, 1), code_.type_of(closure).object()};
    const Value code = code_.read(Op::Field, program_.intern(any_closure), 0, {closure});
    for (const FunctionId callee : guess->callees) {
      const Label is_it = code_.new_label();
      const Label is_not = code_.new_label();
      const Value wanted = program_.address_of(callee);
      const Value matches = code_.test(Op::Equal, code, wanted);
      code_.branch(matches, is_it, is_not);
      if (code_.begin(is_it)) {
        operands[0] = code_.narrow(closure, closure_type_of(program_, callee), {matches, 1});
        direct(callee);
        operands[0] = closure;
      }
      code_.begin(is_not);
    }
    code_.emit(Op::Rare, Rep::Void, {});
  }

  void call(FunctionId callee, Values& operands, std::span<const Type> types,
            Values& results) override {
    const Label done = code_.new_label();
    const auto call_one = [&](FunctionId one) {
      code_.call(one, operands, types, results);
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

void guess_callees(Workspace& work) {
  Program& program = work.program;
  find_ready_globals(program);
  ClosureFlow flow(program);
  for (const FunctionId id : program.functions.ids()) {
    const Function& function = program.functions[id];
    std::vector<ClosureFlow::Guess> guesses = flow.guesses(id);
    std::erase_if(guesses, [&](const ClosureFlow::Guess& guess) {
      const Type closure =
          program.type_of(function.body, function.body.operands(guess.application)[0]);
      std::uint32_t size = 0;
      for (const FunctionId callee : guess.callees) {
        if (!can_call(program, callee, closure)) return true;
        size += work.summary(callee).size;
      }
      return size > kMaxGuessedSize;
    });
    if (guesses.empty()) continue;
    work.install(id, rewrite<Guesser>(program, function, {}, guesses));
    work.reopen(id);
  }
}

}  // namespace simile::ssa
