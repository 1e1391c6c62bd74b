// Puts a fast version before a counted loop. Code before it finds how many turns are sure to pass
// the loop's tests of its counters, and the fast version takes those without the tests: in a
// kernel, unrolled, or at one stroke if it only counts. The plain loop takes the rest, and every
// failure.
#include <algorithm>
#include <bit>

#include "middle/passes/passes.h"
#include "middle/passes/run_length.h"
#include "middle/passes/vectorise.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

struct Version {
  LoopFacts facts;
  std::optional<VectorPlan> vectors;
  bool only_counts = false;
};

// Whether the loop does nothing but step its counters, so that a formula gives their last values.
// In a program with signals it is kept, since it may be there to pass the time until one comes.
bool only_counts(const LoopFacts& facts) {
  if (facts.program.handles_signals) return false;
  const Body& body = facts.body;
  const auto has_effect = [&](Value value) {
    return facts[value].motion == Motion::Varying && !has(body.instrs[value].op, kDrops);
  };
  const auto is_affine = [&](Value param) { return facts[param].motion == Motion::Affine; };
  return !facts.has_side_exit &&
         std::ranges::all_of(body.blocks[facts.loop.header()].params(), is_affine) &&
         std::ranges::none_of(facts.blocks, [&](BlockId block) {
           return std::ranges::any_of(body.blocks[block].body(), has_effect);
         });
}

// The run must save a tenth of each turn. A loop with a side exit must save more, since it may
// leave after a turn or two, having paid for the tests before it and for one turn twice.
bool is_worth_unrolling(const LoopFacts& facts) {
  const Body& body = facts.body;
  const auto is_affine = [&](Value param) { return facts[param].motion == Motion::Affine; };
  return std::ranges::any_of(body.blocks[facts.loop.header()].params(), is_affine) &&
         facts.saved >= (facts.has_side_exit ? 4 : 1) && 10 * facts.saved >= facts.loop.size;
}

FunctionId function_for(Program& program, const Kernel& kernel, const Types& params) {
  std::vector<std::uint32_t> signature;
  for (const Type type : params) signature.push_back(type.bits());
  const auto [known, is_new] = program.kernels.try_emplace({kernel, signature});
  if (!is_new) return known->second;
  const Values nothing(1 + kernel.sums.size(), program.number(Rep::W64, 0));
  Builder code(program, params);
  code.return_values(nothing);
  return known->second = program.functions.add({.name = "vector_loop",
                                                .results = Types(nothing.size(), Rep::W64),
                                                .body = code.finish(),
                                                .kernel = &known->first.first});
}

class Versioner final : public Copier {
 public:
  Versioner(Builder& code, const Function& function, std::span<const Version> versions)
      : Copier(code, function), versions_(versions) {}

 private:
  static constexpr std::int64_t kLeastTurns = 8;

  const LoopFacts& facts() const { return versions_[0].facts; }
  IdRange<Value> params() const { return old_.blocks[facts().loop.header()].params(); }

  bool enter(BlockId block) override {
    if (versions_.empty() || facts().loop.header() != block) return Copier::enter(block);
    if (Values initial; code_.begin(label_of(block), &initial)) {
      plain_ = code_.new_label();
      write_version(initial);
      for (const BlockId each : facts().loop.blocks) relabel(each);
      if (code_.begin(plain_, &initial)) code_.jump(label_of(block), initial);
    }
    versions_ = versions_.subspan(1);
    return Copier::enter(block);
  }

  void write_version(const Values& initial) {
    const Version& version = versions_[0];
    const Label too_short = code_.new_label();
    RunLength run(
        code_, too_short,
        version.vectors ? std::max(2 * kLeastTurns, version.vectors->lanes()) : kLeastTurns);
    move_to(old_.last(facts().loop.header()).position);
    starts_.clear();
    for (std::size_t i = 0; i < initial.size(); ++i) {
      set(params()[i], initial[i]);
      if (facts()[params()[i]].motion == Motion::Affine)
        starts_[params()[i]] = run.small(initial[i]);
    }
    for (const BlockId block : facts().blocks) {
      for (const Value value : old_.blocks[block].body()) prepare(run, value);
      if (const std::optional<bool> truth = facts().settled_branch(block))
        demand(run, old_.operands(old_.last(block))[0], *truth);
    }
    if (version.vectors) {
      call_kernel(run, *version.vectors, initial);
    } else if (version.only_counts) {
      code_.jump(plain_, advanced(run, initial, run.test()));
    } else {
      write_unrolled(run, initial);
    }
    if (code_.begin(too_short)) code_.jump(plain_, initial);
  }

  // Its value in the first turn, as 64 bits.
  Value start_of(RunLength& run, Value old) {
    return facts()[old].motion == Motion::Affine ? starts_.at(old) : run.small(get(old));
  }

  // Writes the instruction's share of the code before the run.
  void prepare(RunLength& run, Value old) {
    const Instr& instr = old_.instrs[old];
    const Motion motion = facts()[old].motion;
    if (motion == Motion::Affine)
      starts_[old] = compute_start(run, old_.instrs[old], facts()[old].stride);
    if (motion == Motion::Settled && instr.op == Op::Check)
      demand(run, old_.operands(instr)[0], true);
    if (motion != Motion::Hoisted) return;
    Instr hoisted = instr;
    if (has(instr.op, kRaises)) {
      const Values operands = operands_of(instr);
      run.require(
          code_.negation(code_.test(forms_of(instr.op)->overflows, operands[0], operands[1])));
      hoisted.op = forms_of(instr.op)->wrapping;
    } else if (!has(instr.op, kSpeculates)) {
      run.test();
    }
    set(old, code_.emit(hoisted, operands_of(instr)));
  }

  // The value of an affine instruction in the first turn, with demands that keep a 32-bit one from
  // overflowing during the run. Given a test for overflow, it does that for the tested operation.
  Value compute_start(RunLength& run, const Instr& instr, std::int64_t stride) {
    const std::span<const Value> operands = old_.operands(instr);
    const Forms* const forms = forms_of(instr.op);
    Value start = start_of(run, operands[0]);
    if (operands.size() == 2)
      start = code_.binary(forms != nullptr ? forms->wrapping : instr.op, start,
                           start_of(run, operands[1]));
    const Rep from = program_.rep_of(old_, operands[0]);
    if (instr.op == Op::Resize && from == Rep::W32) run.keep_positive(run.plus(start, 1), stride);
    if ((operands.size() == 2 ? from : instr.rep()) == Rep::W32) {
      run.keep_positive(run.minus(run.number(INT32_MAX + std::int64_t{1}), start), -stride);
      run.keep_positive(run.minus(start, run.number(INT32_MIN - std::int64_t{1})), stride);
    }
    return start;
  }

  // Limits the run to turns in which the condition has this truth.
  void demand(RunLength& run, Value condition, bool truth) {
    if (facts()[condition].is_still())
      return run.require(truth ? get(condition) : code_.negation(get(condition)));
    const Value test = facts().without_negation(condition).first;
    const Op op = old_.instrs[test].op;
    Value low = old_.operands(test)[0];
    Value high = old_.operands(test)[1];
    const std::int64_t left = facts()[low].stride;
    const std::int64_t right = facts()[high].stride;
    if (is_overflow_test(op))
      return void(compute_start(run, old_.instrs[test],
                                op == Op::AddOverflows ? left + right : left - right));
    const bool is_strict = op == Op::Equal || facts()[test].truth;
    if (op == Op::Equal ? left < right : !is_strict) std::swap(low, high);
    const Value gap = run.minus(start_of(run, high), start_of(run, low));
    run.keep_positive(run.plus(gap, is_strict ? 0 : 1), facts()[high].stride - facts()[low].stride);
    if (op == Op::Below) run.keep_positive(run.plus(start_of(run, low), 1), facts()[low].stride);
  }

  Value advanced(const RunLength& run, Value param, Value initial, Value turns) {
    const Value distance = code_.binary(Op::Mul, turns, run.number(facts()[param].stride));
    return code_.binary(Op::Add, initial,
                        code_.emit(Op::Resize, code_.rep_of(initial), {distance}));
  }

  Values advanced(RunLength& run, Values values, Value turns) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (facts()[params()[i]].motion == Motion::Affine)
        values[i] = advanced(run, params()[i], values[i], turns);
    }
    return values;
  }

  // Refuses or shortens the run where a vector's store would overtake another access.
  void avoid(RunLength& run, const VectorPlan::Hazard& hazard) {
    const Value is_same =
        code_.test(Op::Equal, get(hazard.store.sequence), get(hazard.other.sequence));
    const Value own = start_of(run, hazard.store.index);
    const Value other = start_of(run, hazard.other.index);
    const Value ahead = hazard.store.stride > 0 ? run.minus(own, other) : run.minus(other, own);
    if (hazard.store.stride == hazard.other.stride) {
      const Value is_near = code_.test(Op::Below, run.plus(ahead, -hazard.nearest),
                                       run.number(hazard.farthest - hazard.nearest + 1));
      return run.require(code_.negation(code_.binary(Op::And, is_same, is_near)));
    }
    const Value will_meet =
        code_.binary(Op::And, is_same, code_.test(Op::Less, ahead, run.number(1)));
    const Value halfway =
        code_.binary(Op::ShiftRight, run.minus(run.number(1), ahead), run.number(1));
    run.limit_to(run.choose(will_meet, halfway, run.number(INT32_MAX)));
  }

  Value argument_for(VectorPlan::Argument argument, const VectorPlan& plan) {
    using enum VectorPlan::Argument::Kind;
    if (facts()[argument.value].motion == Motion::Affine) return starts_.at(argument.value);
    Value value = get(argument.value);
    const Rep rep = code_.rep_of(value);
    if (argument.kind == Sequence) return value;
    if (argument.kind == Room) {
      const Value signs =
          code_.binary(Op::ShiftRightSigned, value, program_.number(rep, bits_of(rep) - 1));
      const Value room =
          code_.binary(Op::Sub, program_.number(rep, UINT64_MAX >> (65 - bits_of(rep))),
                       code_.binary(Op::Xor, value, signs));
      value = code_.binary(Op::ShiftRight, room,
                           program_.number(rep, std::countr_zero<std::uint64_t>(plan.lanes())));
    }
    if (is_real(rep))
      value = code_.emit(Op::Bitcast, rep == Rep::F32 ? Rep::W32 : Rep::W64, {value});
    return code_.emit(Op::Resize, Rep::W64, {value});
  }

  void call_kernel(RunLength& run, const VectorPlan& plan, const Values& initial) {
    for (const VectorPlan::Hazard& hazard : plan.hazards) avoid(run, hazard);
    for (const Value sum : plan.small_sums) run.small(get(sum));
    Values arguments{run.test()};
    for (const VectorPlan::Argument each : plan.arguments)
      arguments.push_back(argument_for(each, plan));
    if (!code_.is_open()) return;
    Types types;
    for (const Value argument : arguments) types.emplace_back(code_.rep_of(argument));
    Values results;
    code_.call(function_for(program_, plan.kernel, types), arguments,
               Types(1 + plan.sums.size(), Rep::W64), results);
    Values next = advanced(run, initial, results[0]);
    for (std::size_t i = 0; i < plan.sums.size(); ++i) {
      Value& sum = next[index_of(plan.sums[i]) - index_of(params()[0])];
      sum = code_.binary(Op::Add, sum, code_.emit(Op::Resize, code_.rep_of(sum), {results[1 + i]}));
    }
    code_.jump(plain_, next);
  }

  void write_unrolled(RunLength& run, Values values) {
    const std::uint32_t size = facts().loop.size - std::min(facts().loop.size, facts().saved);
    const std::int64_t copies = size <= 10 ? 4 : size <= 24 ? 2 : 1;
    std::size_t counter = 0;
    while (facts()[params()[counter]].motion != Motion::Affine) ++counter;
    const Value turns = code_.binary(Op::And, run.test(), run.number(-copies));
    const Value end = advanced(run, params()[counter], values[counter], turns);
    const Label again = code_.new_label();
    code_.jump(again, values);
    if (!code_.begin_loop(again, &values, old_.param_types(facts().loop.header()))) return;
    for (std::int64_t i = 0; i < copies; ++i) {
      if (!copy_turn(values)) return;
    }
    const Label done = code_.new_label();
    const Label goes_on = code_.new_label();
    code_.branch(code_.test(Op::Equal, values[counter], end), done, goes_on);
    if (code_.begin(goes_on)) code_.jump(again, values);
    if (code_.begin(done)) code_.jump(plain_, values);
  }

  // Replaces the values by those for the next turn, and leaves the builder there.
  bool copy_turn(Values& values) {
    for (const BlockId block : facts().blocks) relabel(block);
    turn_ = values;
    is_in_run_ = true;
    for (const BlockId block : facts().blocks) {
      if (block == facts().loop.header() || code_.begin(label_of(block), &values))
        copy_begun(block, values);
    }
    is_in_run_ = false;
    return code_.begin(label_of(facts().loop.header()), &values);
  }

  Value copy_instr(Value old, const Instr& instr) override {
    const ValueMotion motion = is_in_run_ ? facts()[old] : ValueMotion{};
    if (motion.motion == Motion::Hoisted) return get(old);
    if (motion.motion == Motion::Settled) return program_.boolean(motion.truth);
    Instr copy = instr;
    if (motion.motion == Motion::Affine && has(instr.op, kRaises))
      copy.op = forms_of(instr.op)->wrapping;
    return Copier::copy_instr(old, copy);
  }

  void copy_end(BlockId block, const Instr& end) override {
    const std::span<const Edge> edges = old_.edges(block);
    if (!is_in_run_ || edges.size() < 2) return Copier::copy_end(block, end);
    if (const std::optional<bool> truth = facts().settled_branch(block))
      return code_.jump(label_of(edges[*truth ? 0 : 1].target));
    std::vector<Label> labels;
    for (const Edge& edge : edges)
      labels.push_back(facts().course(edge.target) == Course::Stays ? label_of(edge.target)
                                                                    : code_.new_label());
    copy_choice(block, labels);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const Course course = facts().course(edges[i].target);
      if (course == Course::Stays || !code_.begin(labels[i])) continue;
      course == Course::Retries ? code_.jump(plain_, turn_) : copy_begun(edges[i].target, {});
    }
  }

  std::span<const Version> versions_;  // From the next one on.
  Label plain_{};
  std::unordered_map<Value, Value> starts_;  // Of the affine values.
  Values turn_;                              // The parameters of the turn that is being copied.
  bool is_in_run_ = false;
};

}  // namespace

Rewritten version_loops(Workspace& work, FunctionId id) {
  Program& program = work.program;
  const Function& function = program.functions[id];
  const std::vector<InnerLoop> loops = inner_loops(function.body);
  std::vector<Version> versions;
  for (const InnerLoop& loop : loops) {
    Version version{{program, function.body, loop}};
    if (!version.facts.is_counted()) continue;
    version.only_counts = only_counts(version.facts);
    if (!version.only_counts && work.options.is_for_native_code)
      version.vectors = vectorise(version.facts);
    if (version.only_counts || version.vectors || is_worth_unrolling(version.facts))
      versions.push_back(std::move(version));
  }
  if (versions.empty()) return std::nullopt;
  return rewrite<Versioner>(program, function, {}, versions);
}

}  // namespace simile::ssa
