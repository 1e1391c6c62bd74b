// Copies a function while inlining its callees, specialising them for known function arguments,
// and turning tail recursion into loops.
//
// A function with one caller is moved into it as it stands, so a chain of them is copied once. Any
// other callee is judged by its size once it has been optimised, which schedule.h sees to.
#include "middle/passes/inline.h"

#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/copier.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

// Sizes, as summary.cpp counts them.
constexpr std::uint32_t kTiny = 5;  // No larger than the call.
constexpr std::uint32_t kSmall = 16;
constexpr std::uint32_t kLoopBonus = 24;
constexpr std::uint32_t kKnownArgumentBonus = 8;
constexpr std::uint32_t kKnownFunctionBonus = 60;
constexpr std::uint32_t kMaxCopyDepth = 8;

enum class Closures : std::uint8_t { Keep, Specialise };

// What is shared by a function and all that is inlined into it.
struct Round {
  Workspace& work;
  FunctionId root;
  Closures closures;
  bool may_improve = false;
  std::size_t size = 0;  // Of the bodies begun so far.
};

class Inliner;

struct Site {
  Label exit = kNone<Label>;  // Where results go, unless it is in tail position.
  bool is_only_copy = true;   // The code exists nowhere else once the round is over.
  bool is_hot = false;
  std::uint32_t copy_depth = 0;
  const Inliner* direct_caller = nullptr;  // Null if it was reached through a closure.
};

class Inliner final : public Copier {
 public:
  Inliner(Builder& code, Round& round, FunctionId function, Site site)
      : Copier(code, code.program().functions[function]),
        round_(round),
        work_(round.work),
        function_(function),
        summary_(work_.summary(function)),
        site_(site) {
    site_.is_hot |= summary_.calls_itself_last || summary_.is_recursive;
  }

  void run(Values arguments) {
    ++work_.state(function_).readers;
    round_.size += old_.instrs.size();
    find_loops();
    if (site_.is_only_copy) find_joins();
    if (summary_.calls_itself_last) begin_own_loop(arguments);
    copy(arguments);
    for (const Join& join : joins_) {
      if (join.label != kNone<Label> && code_.begin(join.label, &arguments)) {
        move_to(source_.position);
        move_past_tail_call(join.function);
        Inliner(code_, round_, join.function, site_).run(arguments);
      }
    }
    --work_.state(function_).readers;
  }

 private:
  // A function that only this one calls, and only last, becomes a block of it.
  struct Join {
    FunctionId function;
    std::uint32_t calls;
    Label label = kNone<Label>;
  };

  // One range of blocks stands for all the loops, which is near enough to judge what is hot.
  void find_loops() {
    for (const BlockId block : old_.blocks.ids()) {
      if (old_.blocks[block].edge_count != 1 || old_.edges(block)[0].target > block) continue;
      first_in_loop_ = std::min(first_in_loop_, old_.edges(block)[0].target);
      last_in_loop_ = block;
    }
  }

  void find_joins() {
    std::vector<FunctionId> callees;
    for (const BlockId block : old_.blocks.ids()) {
      const Instr& end = old_.last(block);
      if (end.op == Op::TailCall && work_.uses(end.function()) > 1)
        callees.push_back(end.function());
    }
    std::ranges::sort(callees);
    for (const FunctionId callee : callees) {
      if (joins_.empty() || joins_.back().function != callee) joins_.push_back({callee, 0});
      ++joins_.back().calls;
    }
    std::size_t size = 0;
    for (Join& join : joins_) {
      if (join.calls != work_.uses(join.function) || !can_move(join.function, size)) continue;
      if (work_.summary(join.function).size <= kTiny) continue;
      size += program_.functions[join.function].body.instrs.size();
      join.label = code_.new_label();
    }
  }

  template <class T>
  void drop_invariants(std::vector<T>& arguments) const {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      if (!summary_.invariant.contains(i)) arguments[kept++] = arguments[i];
    }
    arguments.resize(kept);
  }

  void begin_own_loop(Values& arguments) {
    Values varying = arguments;
    Types types = old_.param_types();
    drop_invariants(varying);
    drop_invariants(types);
    own_loop_ = code_.new_label();
    code_.jump(own_loop_, varying);
    code_.begin_loop(own_loop_, &varying, types);
    for (std::size_t i = 0, next = 0; i < arguments.size(); ++i) {
      if (!summary_.invariant.contains(i)) arguments[i] = varying[next++];
    }
  }

  bool is_available(FunctionId callee) const {
    const FunctionState& state = work_.state(callee);
    return callee != round_.root && state.readers == 0 && state.stage != Stage::Active &&
           !program_.functions[callee].is_initialiser && !work_.summary(callee).is_recursive;
  }

  bool has_room(FunctionId callee, std::size_t reserved = 0) const {
    return round_.size + reserved + program_.functions[callee].body.instrs.size() <= kMaxCaller;
  }

  bool can_move(FunctionId callee, std::size_t reserved = 0) const {
    return is_available(callee) && has_room(callee, reserved);
  }

  bool is_hot() const {
    return site_.is_hot || (block_ >= first_in_loop_ && block_ <= last_in_loop_);
  }

  bool is_worth_copying(FunctionId callee, const Values& operands) const {
    if (!is_available(callee) || site_.copy_depth >= kMaxCopyDepth) return false;
    const Summary& summary = work_.summary(callee);
    if (summary.size <= kTiny + std::min<std::size_t>(operands.size() / 2, kTiny)) return true;
    if (work_.state(callee).is_in_cycle) return false;
    const Op end = old_.last(block_).op;
    if (!summary.may_return || end == Op::Raise || end == Op::Unreachable || !has_room(callee))
      return false;
    std::uint32_t limit = kSmall + (is_hot() ? kLoopBonus : 0);
    for (std::size_t i = 0; i < operands.size(); ++i) {
      const Shape shape = shape_of(program_, code_.body(), operands[i]);
      if (shape.function != kNone<FunctionId> && summary.applied.contains(i)) {
        limit += kKnownFunctionBonus;
      } else if (shape.layout != kNone<LayoutId>) {
        limit += kKnownArgumentBonus;
      }
    }
    return summary.size <= limit;
  }

  // Marks a callee that is already being inlined further out, through direct calls alone.
  void note_cycle(FunctionId callee) const {
    if (work_.state(callee).readers == 0) return;
    for (const Inliner* caller = this; caller != nullptr; caller = caller->site_.direct_caller) {
      if (caller->function_ == callee) work_.state(callee).is_in_cycle = true;
    }
  }

  // Inlines the callee, with its results going to `exit`; or else returns false, having perhaps
  // changed the call for a better one.
  bool try_inline(FunctionId& callee, Values& operands, Label exit, bool is_tail = false) {
    const bool is_direct = callee != kNone<FunctionId>;
    if (!is_direct) callee = code_.open_closure(operands);
    if (callee == kNone<FunctionId>) return false;
    const auto is_only_use = [&] {
      return is_direct && site_.is_only_copy && work_.uses(callee) == 1;
    };
    const auto inline_as = [&](bool is_only_copy) {
      if (is_tail) move_past_tail_call(callee);
      const std::uint32_t depth = site_.copy_depth + (is_only_copy ? 0 : 1);
      Inliner(code_, round_, callee,
              {exit, is_only_copy, is_hot(), depth, is_direct ? this : nullptr})
          .run(operands);
      return true;
    };
    if (program_.functions[callee].is_initialiser) return false;
    if (is_direct) note_cycle(callee);
    if (is_only_use() && can_move(callee)) return inline_as(true);
    if (!is_only_use() && work_.uses(callee) <= 1 && callee != round_.root) {
      // This may become its only use, once the closure or the wrapper that mentioned it is gone.
      if (is_worth_copying(callee, operands)) return inline_as(false);
      round_.may_improve |= is_available(callee) && has_room(callee);
      if (work_.state(callee).stage == Stage::Raw && is_available(callee)) return false;
    }
    if (work_.state(callee).stage == Stage::Raw && work_.state(callee).readers == 0) {
      work_.wanted.push_back(callee);
      return false;
    }
    if (is_worth_copying(callee, operands)) return inline_as(false);
    const FunctionId general = std::exchange(
        callee, specialise(work_, callee, round_.root, code_, operands, is_only_use()));
    round_.may_improve |= callee != general && callee != round_.root;
    return false;
  }

  bool may_return(FunctionId callee) const {
    return callee == kNone<FunctionId> || callee == round_.root || work_.summary(callee).may_return;
  }

  void call(FunctionId callee, Values& operands, std::span<const Type> types,
            Values& results) override {
    const Label exit = code_.new_label();
    if (try_inline(callee, operands, exit)) {
      code_.begin(exit, &results);
      return;
    }
    code_.call(callee, operands, types, results);
    if (!may_return(callee)) code_.unreachable();
  }

  void tail_call(FunctionId callee, Values& operands) override {
    if (callee == function_) {
      drop_invariants(operands);
      return code_.jump(own_loop_, operands);
    }
    const auto join = std::ranges::lower_bound(joins_, callee, {}, &Join::function);
    if (join != joins_.end() && join->function == callee && join->label != kNone<Label>) {
      return code_.jump(join->label, operands);
    }
    if (try_inline(callee, operands, site_.exit, /*is_tail=*/true)) return;
    if (site_.exit == kNone<Label>) return code_.tail_call(callee, operands);
    move_past_tail_call(callee);
    code_.call(callee, operands, source_.results, arguments_);
    if (!may_return(callee)) code_.unreachable();
    leave(arguments_);
  }

  void leave(std::span<const Value> results) override {
    if (site_.exit == kNone<Label>) return code_.return_values(results);
    code_.jump(site_.exit, results);
  }

  Value copy_instr(Value old, const Instr& instr) override {
    if (instr.op == Op::GetGlobal) return read_global(code_, work_.known_globals, instr.global());
    if (instr.op != Op::Closure || round_.closures == Closures::Keep)
      return Copier::copy_instr(old, instr);
    Values& captured = operands_of(instr);
    const bool is_only_use = site_.is_only_copy && work_.uses(instr.function()) == 1;
    Instr closure = instr;
    closure.ref =
        index_of(specialise(work_, instr.function(), round_.root, code_, captured, is_only_use));
    return code_.emit(closure, captured);
  }

  Round& round_;
  Workspace& work_;
  FunctionId function_;
  Summary summary_;
  Site site_;
  Label own_loop_ = kNone<Label>;
  BlockId first_in_loop_ = kNone<BlockId>;
  BlockId last_in_loop_{};
  std::vector<Join> joins_;
};

Body inlined(Workspace& work, FunctionId function, Closures closures) {
  const Body& body = work.program.functions[function].body;
  Builder code(work.program, body.param_types(), 2 * std::size_t{body.instrs.size()});
  Round round{work, function, closures};
  Inliner(code, round, function, {}).run(code.params());
  work.state(function).may_improve = round.may_improve;
  return code.finish();
}

bool captures_something_known(const Program& program, const Body& body) {
  const auto is_known = [&](Value value) {
    return is_constant(value) || shape_of(program, body, value).function != kNone<FunctionId>;
  };
  return std::ranges::any_of(body.instrs, [&](const Instr& instr) {
    return instr.op == Op::Closure && std::ranges::any_of(body.operands(instr), is_known);
  });
}

}  // namespace

Rewritten inline_calls(Workspace& work, FunctionId function) {
  return inlined(work, function, Closures::Keep);
}

Rewritten specialise_closures(Workspace& work, FunctionId function) {
  if (work.options.skips("inline") ||
      !captures_something_known(work.program, work.program.functions[function].body))
    return std::nullopt;
  return inlined(work, function, Closures::Specialise);
}

void inline_into(Workspace& work, Builder& code, FunctionId function, FunctionId source,
                 Values arguments) {
  Round round{work, function, Closures::Keep};
  Inliner(code, round, source, {.is_only_copy = false}).run(std::move(arguments));
}

}  // namespace simile::ssa
