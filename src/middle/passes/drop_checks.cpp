// Drops the overflow checks, bounds checks and comparisons that range analysis decides.
#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/passes/ranges.h"
#include "middle/ssa/copier.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

// Either a constant for the instruction, or a cheaper operation on the same operands.
struct Replacement {
  Value constant = kNone<Value>;
  Op op;
};

Replacement replacement_of(Program& program, const Body& body, const Ranges& ranges, Value value) {
  using enum Op;
  const Instr& instr = body.instrs[value];
  const Op op = instr.op;
  const Replacement same{.op = op};
  if (info_of(op).family != Family::Integer || instr.operand_count != 2) return same;
  const Value left = body.operands(instr)[0];
  const Value right = body.operands(instr)[1];
  if (const Forms* forms = forms_of(op)) {
    if (op == forms->wrapping || !ranges.cannot_overflow(forms->wrapping, left, right)) return same;
    return op == forms->checked ? Replacement{.op = forms->wrapping}
                                : Replacement{program.boolean(false), op};
  }
  if (has(op, kCompares)) {
    const std::optional<bool> truth = ranges.decide(op, left, right);
    return truth ? Replacement{program.boolean(*truth), op} : same;
  }
  if (!ranges.is_natural(left) || !ranges.is_natural(right)) return same;
  if (op == SignedQuot || op == SignedRem)
    return {.op = op == SignedQuot ? UnsignedQuot : UnsignedRem};
  const bool takes_sign = op == ShiftRightSigned && is_constant(right) &&
                          program.constant(right).bits == bits_of(instr.rep()) - 1;
  return takes_sign ? Replacement{program.number(instr.rep(), 0), op} : same;
}

class Replacer final : public Copier {
 public:
  Replacer(Builder& code, const Function& function, const Store<Value, Replacement>& replacements)
      : Copier(code, function), replacements_(replacements) {}

 private:
  Value copy_instr(Value old, const Instr& instr) override {
    if (replacements_[old].constant != kNone<Value>) return replacements_[old].constant;
    Instr cheaper = instr;
    cheaper.op = replacements_[old].op;
    return Copier::copy_instr(old, cheaper);
  }

  const Store<Value, Replacement>& replacements_;
};

}  // namespace

Rewritten drop_checks(Program& program, const Function& function) {
  const Body& body = function.body;
  const auto orders = [](const Instr& instr) {
    return instr.op == Op::Less || instr.op == Op::Below || instr.op == Op::Length;
  };
  if (std::ranges::none_of(body.instrs, orders)) return std::nullopt;
  const Cfg cfg(body);
  Ranges ranges(program, body, cfg);
  Store<Value, Replacement> replacements(body.instrs.size());
  bool any = false;
  for (const BlockId block : cfg.preorder()) {
    ranges.enter(block);
    for (const Value value : body.blocks[block].body()) {
      const Replacement found = replacements[value] = replacement_of(program, body, ranges, value);
      any |= found.constant != kNone<Value> || found.op != body.instrs[value].op;
      ranges.define(value);
    }
  }
  if (!any) return std::nullopt;
  return rewrite<Replacer>(program, function, {}, replacements);
}

}  // namespace simile::ssa
