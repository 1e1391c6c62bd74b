#include "middle/passes/run_length.h"

#include <algorithm>
#include <bit>

#include "middle/passes/loop_facts.h"

namespace simile::ssa {

Value RunLength::choose(Value condition, Value if_true, Value if_false) {
  const Label yes = code_.new_label();
  const Label no = code_.new_label();
  const Label done = code_.new_label();
  code_.branch(condition, yes, no);
  if (code_.begin(yes)) code_.jump(done, std::span(&if_true, 1));
  if (code_.begin(no)) code_.jump(done, std::span(&if_false, 1));
  Values chosen;
  return code_.begin(done, &chosen) ? chosen[0] : number(0);
}

Value RunLength::small(Value integer) {
  if (code_.rep_of(integer) == Rep::W32) return code_.emit(Op::SignExtend, Rep::W64, {integer});
  const bool is_length = !is_constant(integer) && code_.body().instrs[integer].op == Op::Length;
  if (!is_length && std::ranges::count(small_, integer) == 0) small_.push_back(integer);
  return integer;
}

void RunLength::keep_positive(Value gap, std::int64_t stride) {
  if (stride >= 0) return require(code_.test(Op::Less, number(0), gap));
  const auto step = static_cast<std::uint64_t>(-stride);
  const Value raised = plus(gap, -stride - 1);
  limit_to(std::has_single_bit(step)
               ? code_.binary(Op::ShiftRightSigned, raised, number(std::countr_zero(step)))
               : code_.binary(Op::SignedQuot, raised, number(-stride)));
}

// The first limit is usually the loop's own, so a short loop pays for nothing else.
void RunLength::limit_to(Value turns) {
  if (turns_ != kNone<Value>) {
    if (turns != turns_) turns_ = choose(code_.test(Op::Less, turns, turns_), turns, turns_);
    return;
  }
  tested_turns_ = turns_ = turns;
  require(code_.test(Op::Less, number(least_ - 1), turns));
}

Value RunLength::test() {
  Value bits = number(0);
  for (const Value each : std::span(small_).subspan(std::exchange(tested_small_, small_.size()))) {
    const Value high = code_.binary(Op::ShiftRightSigned, each, number(LoopFacts::kSmallBits));
    bits = code_.binary(Op::Or, bits, plus(high, 1));
  }
  require(code_.test(Op::Below, bits, number(2)));
  if (std::exchange(tested_turns_, turns_) != turns_)
    require(code_.test(Op::Less, number(least_ - 1), turns_));
  return turns_;
}

}  // namespace simile::ssa
