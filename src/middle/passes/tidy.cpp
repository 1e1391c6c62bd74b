// Drops dead instructions and parameters, and parameters that never change; skips empty blocks,
// merges straight-line ones, and makes a call whose results are returned a tail call.
#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/ssa/cfg.h"
#include "middle/ssa/copier.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr int kMaxSweeps = 8;

class Liveness {
 public:
  Liveness(const Program& program, const Body& body, const Cfg& cfg)
      : program_(program), body_(body), cfg_(cfg), states_(body.instrs.size()) {
    for (const BlockId block : body.blocks.ids()) {
      if (!is_jumped_to(block)) continue;
      for (const Value param : body.blocks[block].params()) states_[param].block = block;
    }
    if (has_loop(body)) {
      // Inner loops are settled before outer ones by going backwards, and joins by going forwards.
      for (int i = 0; i < kMaxSweeps && find_aliases(/*goes_backwards=*/i % 2 == 0); ++i) {
      }
    }
    mark_all();
  }

  bool is_jumped_to(BlockId block) const {
    return block != BlockId{0} && body_.last(cfg_.predecessors(block)[0]).op == Op::Jump;
  }
  bool is_live(Value value) const { return states_[value].is_live; }
  bool is_passed(Value param) const {
    return is_live(param) && states_[param].alias == kNone<Value>;
  }
  Value resolve(Value value) const {
    Value root = value;
    while (!is_constant(root) && states_[root].alias != kNone<Value>) root = states_[root].alias;
    while (value != root) value = std::exchange(states_[value].alias, root);
    return root;
  }

 private:
  struct State {
    BlockId block = kNone<BlockId>;  // Of a parameter that jumps pass.
    Value alias = kNone<Value>;
    bool is_live = false;
  };

  Value argument(BlockId source, Value param) const {
    return body_.operands(
        body_.last(source))[index_of(param) - body_.blocks[states_[param].block].first];
  }

  bool find_aliases(bool goes_backwards) {
    bool found = false;
    for (std::uint32_t i = 0; i < body_.blocks.size(); ++i) {
      const auto block = id_at<BlockId>(goes_backwards ? body_.blocks.size() - 1 - i : i);
      for (const Value param : body_.blocks[block].params()) {
        if (states_[param].block == kNone<BlockId> || states_[param].alias != kNone<Value>)
          continue;
        const std::span<const BlockId> sources = cfg_.predecessors(block);
        const Value first = resolve(argument(sources[0], param));
        const auto agrees = [&](BlockId source) {
          const Value passed = resolve(argument(source, param));
          return passed == first || passed == param;
        };
        if (!std::ranges::all_of(sources, agrees)) continue;
        states_[param].alias = first;
        found = true;
      }
    }
    return found;
  }

  void mark(Value value) {
    if (is_constant(value) || states_[value].is_live) return;
    states_[value].is_live = true;
    work_.push_back(value);
  }

  // Whether it adds a constant, and the next instruction adds a larger one in the same place.
  bool is_subsumed(Value value) const {
    const Instr& instr = body_.instrs[value];
    if (instr.op != Op::AddChecked) return false;
    const Instr& next = body_.instrs[id_at<Value>(index_of(value) + 1)];
    if (next.op != Op::AddChecked || next.position != instr.position) return false;
    const std::span<const Value> own = body_.operands(instr);
    const std::span<const Value> larger = body_.operands(next);
    const auto addend = [&](Value each) {
      return is_constant(each) ? as_signed(program_.constant(each).bits, instr.rep()) : 0;
    };
    return own[0] == larger[0] && addend(own[1]) > 0 && addend(larger[1]) > addend(own[1]);
  }

  void mark_all() {
    work_.reserve(body_.instrs.size());
    for (const Value value : body_.instrs.ids()) {
      const Op op = body_.instrs[value].op;
      if (!has(op, kDrops) && op != Op::Jump && !is_subsumed(value)) mark(value);
    }
    while (!work_.empty()) {
      const Value value = work_.back();
      work_.pop_back();
      const State state = states_[value];
      if (state.alias != kNone<Value>) {
        mark(state.alias);
      } else if (state.block != kNone<BlockId>) {
        for (const BlockId source : cfg_.predecessors(state.block)) mark(argument(source, value));
      } else {
        for (const Value operand : body_.operands(value)) mark(operand);
      }
    }
  }

  const Program& program_;
  const Body& body_;
  const Cfg& cfg_;
  mutable Store<Value, State> states_;  // `resolve` shortens chains of aliases.
  Values work_;
};

// An empty block on the way to a join.
bool is_detour(const Body& body, const Cfg& cfg, BlockId block) {
  if (!body.blocks[block].body().empty() || body.last(block).op != Op::Jump) return false;
  const BlockId target = body.edges(block)[0].target;
  return !cfg.is_loop_header(block) && !cfg.is_loop_header(target) &&
         cfg.predecessors(target).size() > 1;
}

bool can_be_tail_call(const Function& function, Value call) {
  const Body& body = function.body;
  std::uint32_t end = index_of(call) + 1;
  while (body.instrs[id_at<Value>(end)].op == Op::Result) ++end;
  const std::span<const Value> returned = body.operands(id_at<Value>(end));
  if (function.is_initialiser || body.instrs[id_at<Value>(end)].op != Op::Return ||
      returned.size() != end - index_of(call) - 1)
    return false;
  for (std::size_t i = 0; i < returned.size(); ++i) {
    if (index_of(returned[i]) != index_of(call) + 1 + i) return false;
  }
  return true;
}

bool is_untidy(const Function& function, const Cfg& cfg, const Liveness& liveness) {
  const Body& body = function.body;
  for (const BlockId block : body.blocks.ids()) {
    if (liveness.is_jumped_to(block)) {
      if (cfg.predecessors(block).size() == 1 || is_detour(body, cfg, block)) return true;
      for (const Value param : body.blocks[block].params()) {
        if (!liveness.is_passed(param)) return true;
      }
    }
    for (const Value value : body.blocks[block].body()) {
      const Op op = body.instrs[value].op;
      if (op != Op::Result && !liveness.is_live(value)) return true;
      if ((op == Op::Call || op == Op::Apply) && can_be_tail_call(function, value)) return true;
    }
  }
  return false;
}

class Tidier final : public Copier {
 public:
  Tidier(Builder& code, const Function& function, const Cfg& cfg, const Liveness& liveness)
      : Copier(code, function), cfg_(cfg), liveness_(liveness) {}

 private:
  bool enter(BlockId block) override {
    if (!liveness_.is_jumped_to(block)) return Copier::enter(block);
    if (!begin(block, arguments_)) return false;
    std::size_t next = 0;
    for (const Value param : old_.blocks[block].params()) {
      if (liveness_.is_live(param)) {
        set(param, liveness_.is_passed(param) ? arguments_[next++] : get(liveness_.resolve(param)));
      }
    }
    return true;
  }

  Types loop_types(BlockId header) const override {
    Types types;
    for (const Value param : old_.blocks[header].params()) {
      if (liveness_.is_passed(param)) types.push_back(old_.instrs[param].type);
    }
    return types;
  }

  Value copy_instr(Value old, const Instr& instr) override {
    return liveness_.is_live(old) ? Copier::copy_instr(old, instr) : kNone<Value>;
  }

  void jump(BlockId target, std::span<const Value> old_arguments) override {
    while (is_detour(old_, cfg_, target)) {
      const IdRange<Value> params = old_.blocks[target].params();
      for (std::size_t i = 0; i < params.size(); ++i) {
        if (liveness_.is_live(params[i])) {
          set(params[i], get(liveness_.is_passed(params[i]) ? old_arguments[i]
                                                            : liveness_.resolve(params[i])));
        }
      }
      old_arguments = old_.operands(old_.last(target));
      target = old_.edges(target)[0].target;
    }
    const IdRange<Value> params = old_.blocks[target].params();
    arguments_.clear();
    for (std::size_t i = 0; i < params.size(); ++i) {
      if (liveness_.is_passed(params[i])) arguments_.push_back(get(old_arguments[i]));
    }
    code_.jump(label_of(target), arguments_);
  }

  void call(FunctionId callee, Values& operands, std::span<const Type> types,
            Values& results) override {
    if (instr_ != old_.blocks[block_].last() && can_be_tail_call(source_, instr_)) {
      return code_.tail_call(callee, operands);
    }
    code_.call(callee, operands, types, results);
  }

  const Cfg& cfg_;
  const Liveness& liveness_;
};

}  // namespace

Rewritten tidy(Program& program, const Function& function) {
  const Cfg cfg(function.body);
  const Liveness liveness(program, function.body, cfg);
  if (!is_untidy(function, cfg, liveness)) return std::nullopt;
  return rewrite<Tidier>(program, function, cfg.preorder(), cfg, liveness);
}

}  // namespace simile::ssa
