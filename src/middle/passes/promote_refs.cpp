// Turns a ref that never leaves its function into values, passed from block to block.
#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/ssa/cfg.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

// Every join passes every slot until `tidy` has run, so their product is limited.
constexpr std::size_t kMaxWork = 200'000;
constexpr std::uint32_t kNoSlot = UINT32_MAX;

struct Slots {
  Store<Value, std::uint32_t> first;  // Of each promoted ref.
  Types types;
};

Slots choose_slots(const Program& program, const Body& body) {
  Slots slots;
  const auto is_ref = [&](const Instr& instr) {
    return instr.op == Op::New && program[instr.layout()].is_mutable;
  };
  if (std::ranges::none_of(body.instrs, is_ref)) return slots;
  std::vector<bool> escapes(body.instrs.size());
  for (const Instr& instr : body.instrs) {
    const bool accesses = instr.op == Op::Load || instr.op == Op::Store;
    for (const Value operand : body.operands(instr).subspan(accesses ? 1 : 0)) {
      if (!is_constant(operand)) escapes[index_of(operand)] = true;
    }
  }
  slots.first.assign(body.instrs.size(), kNoSlot);
  for (const Value value : body.instrs.ids()) {
    if (!is_ref(body.instrs[value]) || escapes[index_of(value)]) continue;
    if (slots.types.size() * body.blocks.size() > kMaxWork) break;
    slots.first[value] = static_cast<std::uint32_t>(slots.types.size());
    for (const Type type : program[body.instrs[value].layout()].fields) slots.types.push_back(type);
  }
  return slots;
}

class Promoter final : public Copier {
 public:
  Promoter(Builder& code, const Function& function, const Cfg& cfg, const Slots& slots)
      : Copier(code, function), cfg_(cfg), slots_(slots), at_end_(old_.blocks.size()) {
    for (const Type type : slots.types) contents_.push_back(program_.unused(type));
  }

 private:
  bool enter(BlockId block) override {
    if (!Copier::enter(block)) return false;
    const BlockId source = cfg_.predecessors(block)[0];
    if (old_.last(source).op == Op::Jump) {
      contents_.assign(arguments_.begin() + old_.blocks[block].param_count, arguments_.end());
    } else {
      contents_ = at_end_[source];
    }
    return true;
  }

  Types loop_types(BlockId header) const override {
    Types types = old_.param_types(header);
    types.insert(types.end(), slots_.types.begin(), slots_.types.end());
    return types;
  }

  Value copy_instr(Value old, const Instr& instr) override {
    const bool accesses = instr.op == Op::Load || instr.op == Op::Store;
    const Value ref = accesses ? old_.operands(instr)[0] : old;
    if (is_constant(ref) || slots_.first[ref] == kNoSlot) return Copier::copy_instr(old, instr);
    const std::size_t slot = slots_.first[ref] + instr.field;
    if (instr.op == Op::Load) return contents_[slot];
    for (std::size_t i = accesses ? 1 : 0, next = slot; i < instr.operand_count; ++i) {
      contents_[next++] = get(old_.operands(instr)[i]);
    }
    return kNone<Value>;
  }

  void copy_end(BlockId block, const Instr& end) override {
    if (end.op != Op::Jump) {
      at_end_[block] = contents_;
      return Copier::copy_end(block, end);
    }
    Values& arguments = operands_of(end);
    arguments.insert(arguments.end(), contents_.begin(), contents_.end());
    code_.jump(label_of(old_.edges(block)[0].target), arguments);
  }

  const Cfg& cfg_;
  const Slots& slots_;
  Values contents_;
  Store<BlockId, Values> at_end_;
};

}  // namespace

Rewritten promote_refs(Program& program, const Function& function) {
  // Resuming a continuation would restore the value that the ref had when it was captured.
  if (program.resumes_twice) return std::nullopt;
  const Slots slots = choose_slots(program, function.body);
  if (slots.types.empty()) return std::nullopt;
  return rewrite<Promoter>(program, function, {}, Cfg(function.body), slots);
}

}  // namespace simile::ssa
