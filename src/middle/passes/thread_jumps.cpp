// Jump threading. Where a small join tests what some of its predecessors already know, such as the
// constructor that they have just made, those get their own copy of it, in which the test folds.
// The join's values then have several definitions, so the blocks that it dominated directly take
// them as further parameters.
#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/ssa/cfg.h"
#include "middle/ssa/copier.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr std::uint32_t kMaxCopied = 8;

struct Thread {
  std::uint32_t tested = UINT32_MAX;  // The parameter that decides the test.
  Values exported;                    // The block's values that other blocks use.
  bool is_chosen() const { return tested != UINT32_MAX; }
};

// The parameter that `value` is computed from, with constants alone; or kNone.
Value deciding_param(const Body& body, const Block& block, Value value) {
  while (!is_constant(value) && index_of(value) >= block.first) {
    const Instr& instr = body.instrs[value];
    if (instr.op == Op::Param) return value;
    const std::span<const Value> operands = read_operands(body, instr);
    if (!has(instr.op, kSinks)) break;
    if (operands.size() == 2 && !is_constant(operands[0]) && !is_constant(operands[1])) break;
    value = is_constant(operands[0]) ? operands.back() : operands[0];
  }
  return kNone<Value>;
}

bool is_known(const Body& body, Value value) {
  return is_constant(value) || body.instrs[value].op == Op::New;
}

std::uint32_t tested_param(const Body& body, const Cfg& cfg, BlockId id) {
  const Block& block = body.blocks[id];
  const Instr& end = body.last(id);
  if (block.param_count == 0 || (end.op != Op::Branch && end.op != Op::Switch) ||
      cfg.predecessors(id).size() < 2 || cfg.is_loop_header(id) ||
      block.body().size() > kMaxCopied) {
    return UINT32_MAX;
  }
  for (const Value value : block.body()) {
    const Op op = body.instrs[value].op;
    if (has(op, kCalls) || op == Op::SetGlobal) return UINT32_MAX;
  }
  const Value param = deciding_param(body, block, body.operands(end)[0]);
  if (param == kNone<Value>) return UINT32_MAX;
  const std::uint32_t position = index_of(param) - block.first;
  const auto knows = [&](BlockId source) {
    return is_known(body, body.operands(body.last(source))[position]);
  };
  return std::ranges::any_of(cfg.predecessors(id), knows) ? position : UINT32_MAX;
}

void find_exports(const Body& body, Store<BlockId, Thread>& threads) {
  std::vector<bool> is_exported(body.instrs.size());
  for (const Block& block : body.blocks) {
    for (const Value user : block.all()) {
      for (const Value operand : body.operands(user)) {
        if (index_of(operand) < block.first) is_exported[index_of(operand)] = true;
      }
    }
  }
  for (const BlockId block : body.blocks.ids()) {
    if (!threads[block].is_chosen()) continue;
    for (const Value value : body.blocks[block].all()) {
      if (is_exported[index_of(value)]) threads[block].exported.push_back(value);
    }
  }
}

class Threader final : public Copier {
 public:
  Threader(Builder& code, const Function& function, const Cfg& cfg,
           const Store<BlockId, Thread>& threads)
      : Copier(code, function), cfg_(cfg), threads_(threads) {}

 private:
  const Values& inherited(BlockId block) const { return threads_[cfg_.dominator(block)].exported; }

  bool enter(BlockId block) override {
    if (!Copier::enter(block)) return false;
    std::size_t next = old_.blocks[block].param_count;
    for (const Value value : inherited(block)) set(value, arguments_[next++]);
    return true;
  }

  Types loop_types(BlockId header) const override {
    Types types = old_.param_types(header);
    for (const Value value : inherited(header)) types.push_back(old_.instrs[value].type);
    return types;
  }

  void jump(BlockId target, std::span<const Value> old_arguments) override {
    arguments_.clear();
    for (const Value argument : old_arguments) arguments_.push_back(get(argument));
    const Thread& thread = threads_[target];
    // A comparison passed as the condition is worth branching on where it is made.
    if (thread.is_chosen() && (is_known(old_, old_arguments[thread.tested]) ||
                               has(old_.instrs[old_arguments[thread.tested]].op, kCompares))) {
      for (std::size_t i = 0; i < arguments_.size(); ++i)
        set(old_.blocks[target].params()[i], arguments_[i]);
      copy_body(target);
      if (code_.is_open()) copy_end(target, old_.last(target));
      return;
    }
    for (const Value value : inherited(target)) arguments_.push_back(get(value));
    code_.jump(label_of(target), arguments_);
  }

  void copy_end(BlockId block, const Instr& end) override {
    if (threads_[block].exported.empty()) return Copier::copy_end(block, end);
    std::vector<Label> labels(old_.blocks[block].edge_count);
    for (Label& label : labels) label = code_.new_label();
    copy_choice(block, labels);
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (code_.begin(labels[i])) jump(old_.edges(block)[i].target, {});
    }
  }

  const Cfg& cfg_;
  const Store<BlockId, Thread>& threads_;
};

}  // namespace

Rewritten thread_jumps(Program& program, const Function& function) {
  const Body& body = function.body;
  if (body.blocks.size() < 4) return std::nullopt;
  const Cfg cfg(body);
  Store<BlockId, Thread> threads(body.blocks.size());
  bool any = false;
  for (const BlockId block : body.blocks.ids()) {
    // A block directly below a threaded one takes that one's values as extra parameters. Its own
    // copies would skip those, so it waits for the next time.
    if (block == BlockId{0} || threads[cfg.dominator(block)].is_chosen()) continue;
    threads[block].tested = tested_param(body, cfg, block);
    any |= threads[block].is_chosen();
  }
  if (!any) return std::nullopt;
  find_exports(body, threads);
  return rewrite<Threader>(program, function, cfg.preorder(), cfg, threads);
}

}  // namespace simile::ssa
