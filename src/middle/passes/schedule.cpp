#include "middle/passes/schedule.h"

#include <algorithm>

#include "middle/passes/inline.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr int kMaxRounds = 12;

bool applies_known_closure(const Program& program, const Body& body) {
  return std::ranges::any_of(body.instrs, [&](const Instr& instr) {
    return applies_closure(instr.op) &&
           shape_of(program, body, body.operands(instr)[0]).function != kNone<FunctionId>;
  });
}

// Foresees the callees that the first round would ask for, by following those that it will move.
void want_callees(Workspace& work, FunctionId root) {
  std::vector<FunctionId> moved{root};
  std::size_t size = work.program.functions[root].body.instrs.size();
  std::vector<std::pair<FunctionId, Op>> calls;
  for (std::size_t next = 0; next < moved.size(); ++next) {
    calls.clear();
    for (const Instr& instr : work.program.functions[moved[next]].body.instrs) {
      if (!names_function(instr.op) || instr.op == Op::Closure || instr.function() == moved[next])
        continue;
      if (work.state(instr.function()).stage == Stage::Raw &&
          !work.program.functions[instr.function()].is_initialiser)
        calls.emplace_back(instr.function(), instr.op);
    }
    std::ranges::sort(calls);
    for (auto call = calls.begin(); call != calls.end();) {
      const auto [callee, op] = *call;
      const auto others = std::ranges::upper_bound(call, calls.end(), *call);
      const std::ptrdiff_t count = op == Op::TailCall ? others - call : 1;
      const std::size_t grown = size + work.program.functions[callee].body.instrs.size();
      if (work.uses(callee) == count && !work.summary(callee).is_recursive && grown <= kMaxCaller) {
        moved.push_back(callee);
        size = grown;
      } else {
        work.wanted.push_back(callee);
      }
      call = others;
    }
  }
}

// Whether another round may help.
bool run_round(Workspace& work, const Rounds& rounds, FunctionId function) {
  rounds.each(function);
  return work.state(function).may_improve || !work.wanted.empty() ||
         work.summary(function).calls_itself_last ||
         applies_known_closure(work.program, work.program.functions[function].body);
}

void settle(Workspace& work, const Rounds& rounds, FunctionId root) {
  struct Task {
    FunctionId function;
    bool is_begun = false;
    int rounds = 0;
  };
  std::vector<Task> tasks{{root}};
  while (!tasks.empty()) {
    Task& task = tasks.back();
    FunctionState& state = work.state(task.function);
    if (!task.is_begun) {
      if (state.stage != Stage::Raw || work.uses(task.function) == 0) {
        tasks.pop_back();
        continue;
      }
      task.is_begun = true;
      state.stage = Stage::Active;
      want_callees(work, task.function);
    } else if (!run_round(work, rounds, task.function) || ++task.rounds == kMaxRounds) {
      rounds.last(task.function);
      state.stage = Stage::Done;
      work.wanted.clear();
      tasks.pop_back();
    }
    for (; !work.wanted.empty(); work.wanted.pop_back()) tasks.push_back({work.wanted.back()});
  }
}

}  // namespace

void run_rounds(Workspace& work, const Rounds& rounds) {
  if (!work.has_records_for_closures()) {
    for (const FunctionId initialiser : work.program.initialisers) {
      settle(work, rounds, initialiser);
      rounds.initialiser(initialiser);
    }
  }
  for (std::vector<FunctionId> used; !(used = work.references.take_newly_used()).empty();) {
    for (const FunctionId function : used) settle(work, rounds, function);
  }
}

}  // namespace simile::ssa
