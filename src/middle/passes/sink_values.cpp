// Moves an allocation, a field's load or a computation down to the branch that needs it.
#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/ssa/cfg.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

// Bounds the work for each value, since a ladder's dominator tree is as deep as it is long.
constexpr int kMaxDistance = 24;

class Sinking {
 public:
  Sinking(const Program& program, const Body& body)
      : program_(program),
        body_(body),
        cfg_(body),
        needed_in_(body.instrs.size(), kNone<BlockId>),
        last_call_(body.blocks.size()),
        sunk_(body.blocks.size()),
        is_sunk_(body.instrs.size()) {
    for (std::uint32_t i = body.blocks.size(); i-- > 0;) place_all(id_at<BlockId>(i));
  }

  bool found_any() const { return found_any_; }
  bool is_sunk(Value value) const { return is_sunk_[value]; }
  const Values& sunk_into(BlockId block) const { return sunk_[block]; }  // The last one first.

 private:
  void place_all(BlockId home) {
    const Block& block = body_.blocks[home];
    for (std::uint32_t i = block.end; i-- > block.first;) {
      const auto value = id_at<Value>(i);
      const Instr& instr = body_.instrs[value];
      if (has(instr.op, kCalls)) {
        last_call_[home] = std::max(last_call_[home], i + 1);
      }
      const BlockId place = can_sink(instr) ? place_of(value, home) : home;
      if (place != home) {
        sunk_[place].push_back(value);
        is_sunk_[value] = found_any_ = true;
      }
      for (const Value operand : body_.operands(instr)) {
        if (!is_constant(operand)) need(operand, place);
      }
    }
  }

  bool can_sink(const Instr& instr) const {
    const Op op = instr.op;
    if (op == Op::New) return !program_[instr.layout()].is_mutable;
    return has(op, kSinks) && program_.ignores_rounding(op);
  }

  void need(Value value, BlockId block) {
    BlockId& common = needed_in_[value];
    if (common == kNone<BlockId>) common = block;
    for (int i = 0; !cfg_.dominates(common, block); ++i) {
      common = i < kMaxDistance ? cfg_.dominator(common) : BlockId{0};
    }
  }

  // It goes neither past a join, which may be a loop's, nor past a call: its operands would have to
  // be kept across that, and might hold more than it does.
  BlockId place_of(Value value, BlockId home) const {
    BlockId place = needed_in_[value];
    if (place == kNone<BlockId> || place <= home || last_call_[home] > index_of(value)) return home;
    BlockId block = place;
    for (int i = 0; block != home; ++i) {
      if (i == kMaxDistance) return home;
      const BlockId above = cfg_.dominator(block);
      if (cfg_.predecessors(block).size() > 1 || (above != home && last_call_[above] != 0))
        place = above;
      block = above;
    }
    return place;
  }

  const Program& program_;
  const Body& body_;
  Cfg cfg_;
  Store<Value, BlockId> needed_in_;          // Dominates all its uses.
  Store<BlockId, std::uint32_t> last_call_;  // One past its index, or 0.
  Store<BlockId, Values> sunk_;
  Store<Value, bool> is_sunk_;
  bool found_any_ = false;
};

class Sinker final : public Copier {
 public:
  Sinker(Builder& code, const Function& function, const Sinking& sinking)
      : Copier(code, function), sinking_(sinking) {}

 private:
  bool enter(BlockId block) override {
    if (!Copier::enter(block)) return false;
    const Values& sunk = sinking_.sunk_into(block);
    for (auto old = sunk.rbegin(); old != sunk.rend(); ++old) copy_moved(*old);
    return true;
  }

  Value copy_instr(Value old, const Instr& instr) override {
    return sinking_.is_sunk(old) ? kNone<Value> : Copier::copy_instr(old, instr);
  }

  const Sinking& sinking_;
};

}  // namespace

Rewritten sink_values(Program& program, const Function& function) {
  if (function.body.blocks.size() < 3) return std::nullopt;
  const Sinking sinking(program, function.body);
  if (!sinking.found_any()) return std::nullopt;
  return rewrite<Sinker>(program, function, {}, sinking);
}

}  // namespace simile::ssa
