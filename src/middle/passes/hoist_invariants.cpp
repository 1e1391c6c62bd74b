// Moves what does not change out of innermost loops. A loop that calls anything is left alone,
// since no register survives a call, and a hoisted value would only be reloaded.
#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/ssa/cfg.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

constexpr std::size_t kMaxHoisted = 10;  // For each loop; more would spill.

struct Loop {
  bool is_simple = true;  // It is innermost, has one way in, and calls only on rare paths.
  bool writes_anywhere = false;
  std::vector<ClassId> written;
  Values hoisted;
};

class Hoisting {
 public:
  Hoisting(const Program& program, const Function& function)
      : program_(program),
        body_(function.body),
        ready_globals_(function.ready_globals),
        cfg_(body_),
        nest_(body_, cfg_),
        homes_(blocks_of(body_)),
        loops_(body_.blocks.size()),
        is_hoisted_(body_.instrs.size()) {
    for (const BlockId block : body_.blocks.ids()) survey(block);
    for (const BlockId block : body_.blocks.ids()) choose(block);
  }

  bool found_any() const { return std::ranges::count(is_hoisted_, true) > 0; }
  bool is_hoisted(Value value) const { return is_hoisted_[value]; }
  const Values& hoisted_from(BlockId header) const { return loops_[header].hoisted; }

 private:
  void survey(BlockId block) {
    const BlockId header = nest_.loop_of(block);
    if (header == kNone<BlockId>) return;
    Loop& loop = loops_[header];
    if (block == header) {
      if (nest_.parent(header) != kNone<BlockId>) loops_[nest_.parent(header)].is_simple = false;
      if (cfg_.predecessors(header)[1] < header) loop.is_simple = false;
    }
    bool is_rare = false;
    for (const Value value : body_.blocks[block].all()) {
      const Instr& instr = body_.instrs[value];
      const Op op = instr.op;
      is_rare |= op == Op::Rare;
      if (has(op, kCalls)) loop.is_simple &= is_rare;
      if (op == Op::Store) loop.written.push_back(program_[instr.layout()].object);
      loop.writes_anywhere |= has(op, kClobbers) || program_.handles_signals;
    }
  }

  // Whether it may run where it would not have, and gives the same value on every turn.
  bool can_move(const Instr& instr, const Loop& loop) const {
    const Op op = instr.op;
    if (op == Op::GetGlobal) return program_.globals[instr.global()].rank < ready_globals_;
    // A comparison is free where it is branched on, and a bitcast could forge a pointer.
    if (!has(op, kSpeculates) || has(op, kCompares) ||
        (op == Op::Bitcast && instr.type.is_pointer()))
      return false;
    if (loop.writes_anywhere) return !has(op, kReads) && program_.ignores_rounding(op);
    return !has(op, kReads) ||
           std::ranges::count(loop.written, program_[instr.layout()].object) == 0;
  }

  void choose(BlockId block) {
    const BlockId header = nest_.loop_of(block);
    if (header == kNone<BlockId> || !loops_[header].is_simple) return;
    const auto on_the_way = [&](BlockId latch) { return cfg_.dominates(block, latch); };
    if (std::ranges::none_of(cfg_.predecessors(header), on_the_way)) return;
    Loop& loop = loops_[header];
    const auto is_invariant = [&](Value value) {
      return is_constant(value) || is_hoisted_[value] || nest_.loop_of(homes_[value]) != header;
    };
    for (const Value value : body_.blocks[block].body()) {
      if (loop.hoisted.size() == kMaxHoisted) return;
      if (!can_move(body_.instrs[value], loop) ||
          !std::ranges::all_of(body_.operands(value), is_invariant))
        continue;
      is_hoisted_[value] = true;
      loop.hoisted.push_back(value);
    }
  }

  const Program& program_;
  const Body& body_;
  std::uint32_t ready_globals_;
  Cfg cfg_;
  Loops nest_;
  Store<Value, BlockId> homes_;
  Store<BlockId, Loop> loops_;
  Store<Value, bool> is_hoisted_;
};

class Hoister final : public Copier {
 public:
  Hoister(Builder& code, const Function& function, const Hoisting& hoisting)
      : Copier(code, function), hoisting_(hoisting) {}

 private:
  Value copy_instr(Value old, const Instr& instr) override {
    return hoisting_.is_hoisted(old) ? get(old) : Copier::copy_instr(old, instr);
  }

  void jump(BlockId target, std::span<const Value> old_arguments) override {
    if (target > block_) {
      for (const Value old : hoisting_.hoisted_from(target)) copy_moved(old);
    }
    Copier::jump(target, old_arguments);
  }

  const Hoisting& hoisting_;
};

}  // namespace

Rewritten hoist_invariants(Program& program, const Function& function) {
  if (!has_loop(function.body)) return std::nullopt;
  const Hoisting hoisting(program, function);
  if (!hoisting.found_any()) return std::nullopt;
  return rewrite<Hoister>(program, function, {}, hoisting);
}

}  // namespace simile::ssa
