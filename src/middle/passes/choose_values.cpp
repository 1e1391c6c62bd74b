// Takes the work out of the arms of a small `if`, so that no branch has to be predicted. A count
// such as `if c then n + 1 else n` becomes a sum. Other cheap arms are both computed, and the back
// end then picks between their values.
#include <algorithm>
#include <map>

#include "middle/passes/passes.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

constexpr std::size_t kMostMovedFromArms = 2;

// A Branch whose two arms go straight to one block.
struct Diamond {
  const Body& body;
  std::array<BlockId, 2> arms;  // For true, and then for false.

  IdRange<Value> work(std::size_t arm) const { return body.blocks[arms[arm]].body(); }
  std::span<const Value> passed(std::size_t arm) const {
    return body.operands(body.last(arms[arm]));
  }
  BlockId join() const { return body.edges(arms[0])[0].target; }
  std::size_t size() const { return work(0).size() + work(1).size(); }
  bool is_made_in(std::size_t arm, Value value) const {
    return !is_constant(value) && index_of(value) - body.blocks[arms[arm]].first < work(arm).size();
  }

  // Whether the arm passes on what the other does at that position, moved by a constant.
  bool steps(std::size_t arm, std::size_t position) const {
    const Value value = passed(arm)[position];
    if (!is_made_in(arm, value)) return false;
    const Op op = body.instrs[value].op;
    return (op == Op::Add || op == Op::AddChecked || op == Op::SubChecked) &&
           body.operands(value)[0] == passed(1 - arm)[position] &&
           is_constant(body.operands(value)[1]);
  }
};

std::optional<Diamond> diamond_at(const Body& body, BlockId block) {
  if (body.last(block).op != Op::Branch) return std::nullopt;
  const Diamond diamond{body, {body.edges(block)[0].target, body.edges(block)[1].target}};
  const auto goes_on = [&](BlockId arm) { return body.last(arm).op == Op::Jump; };
  if (!std::ranges::all_of(diamond.arms, goes_on) ||
      diamond.join() != body.edges(diamond.arms[1])[0].target || diamond.size() == 0 ||
      diamond.size() > kMostMovedFromArms)
    return std::nullopt;
  return diamond;
}

// Whether all that the arms do is to add constants to values which the other arm passes unchanged.
bool is_count(const Diamond& diamond) {
  std::vector<Value> steps;
  for (std::size_t i = 0; i < diamond.passed(0).size(); ++i) {
    if (diamond.passed(0)[i] == diamond.passed(1)[i]) continue;
    const std::size_t arm = diamond.steps(0, i) ? 0 : 1;
    if (!diamond.steps(arm, i) || std::ranges::count(steps, diamond.passed(arm)[i]) > 0)
      return false;
    steps.push_back(diamond.passed(arm)[i]);
  }
  return steps.size() == diamond.size();
}

// Only a test of order counts, since a branch on equality is usually predicted well.
bool is_cheap_choice(const Diamond& diamond, Value condition) {
  const Body& body = diamond.body;
  const auto is_cheap = [&](Value value) {
    const Op op = body.instrs[value].op;
    return info_of(op).family == Family::Integer && has(op, kSpeculates) && op != Op::Mul &&
           op != Op::Bitcast && !has(op, kCompares);
  };
  return (body.instrs[condition].op == Op::Less || body.instrs[condition].op == Op::Below) &&
         std::ranges::all_of(diamond.work(0), is_cheap) &&
         std::ranges::all_of(diamond.work(1), is_cheap);
}

class Chooser final : public Copier {
 public:
  Chooser(Builder& code, const Function& function, const std::map<BlockId, Diamond>& diamonds)
      : Copier(code, function), diamonds_(diamonds) {}

 private:
  void copy_end(BlockId block, const Instr& end) override {
    const auto found = diamonds_.find(block);
    if (found == diamonds_.end()) return Copier::copy_end(block, end);
    const Diamond& diamond = found->second;
    if (is_count(diamond)) return add_up(diamond, get(old_.operands(end)[0]));
    for (const std::size_t arm : {0, 1}) {
      for (const Value value : diamond.work(arm)) copy_moved(value);
    }
    Copier::copy_end(block, end);  // The arms' own copies are then shared with these.
  }

  void add_up(const Diamond& diamond, Value condition) {
    Values passed;
    for (std::size_t i = 0; i < diamond.passed(0).size() && code_.is_open(); ++i) {
      if (diamond.passed(0)[i] == diamond.passed(1)[i]) {
        passed.push_back(get(diamond.passed(0)[i]));
        continue;
      }
      const std::size_t arm = diamond.steps(0, i) ? 0 : 1;
      const Instr& step = old_.instrs[diamond.passed(arm)[i]];
      const std::span<const Value> operands = old_.operands(step);
      move_to(step.position);
      const Value taken =
          code_.emit(Op::Resize, step.rep(), {arm == 0 ? condition : code_.negation(condition)});
      passed.push_back(
          code_.binary(step.op, get(operands[0]), code_.binary(Op::Mul, taken, operands[1])));
    }
    if (code_.is_open()) code_.jump(label_of(diamond.join()), passed);
  }

  const std::map<BlockId, Diamond>& diamonds_;
};

}  // namespace

Rewritten choose_values(Workspace& work, FunctionId id) {
  if (!work.options.is_for_native_code) return std::nullopt;
  const Function& function = work.program.functions[id];
  const Body& body = function.body;
  std::map<BlockId, Diamond> diamonds;
  for (const BlockId block : body.blocks.ids()) {
    const std::optional<Diamond> diamond = diamond_at(body, block);
    if (diamond &&
        (is_count(*diamond) || is_cheap_choice(*diamond, body.operands(body.last(block))[0])))
      diamonds.emplace(block, *diamond);
  }
  if (diamonds.empty()) return std::nullopt;
  return rewrite<Chooser>(work.program, function, {}, diamonds);
}

}  // namespace simile::ssa
