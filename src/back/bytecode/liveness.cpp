// One register at a time: from each use that its own block does not supply, walk backwards through
// the blocks until every path has met an assignment.
#include "back/bytecode/liveness.h"

#include <algorithm>
#include <utility>

namespace simile::bytecode {
namespace {

constexpr std::uint32_t kNobody = UINT32_MAX;

class Analysis {
 public:
  explicit Analysis(const Function& function) : function_(function) {
    result_.lifetimes.resize(function.registers.size());
    result_.labels.resize(function.labels.size());
    mentions_.resize(function.registers.size());
  }

  Liveness run() {
    find_blocks();
    for (std::uint32_t reg = 0; reg < mentions_.size(); ++reg) trace(reg);
    return std::move(result_);
  }

 private:
  struct Block {
    Moment from = 0;
    Moment to = 0;
    std::vector<std::uint32_t> predecessors;
    // Each holds the last register of which it was true, so nothing is cleared between registers.
    std::uint32_t assigns = kNobody;
    std::uint32_t live_in = kNobody;
    std::uint32_t live_out = kNobody;
    Moment last_assignment = 0;
  };
  struct Mention {
    Moment at;
    std::uint32_t block;

    bool is_assignment() const { return at % 3 == 0; }
  };

  std::uint32_t current() const { return static_cast<std::uint32_t>(blocks_.size() - 1); }

  void start_block(Moment at, bool is_entered_from_above) {
    blocks_.back().to = at;
    blocks_.push_back({.from = at});
    if (is_entered_from_above) blocks_.back().predecessors.push_back(current() - 1);
  }

  void mention(const Operand& operand, Moment at) {
    if (operand.is_register()) mentions_[operand.value].push_back({at, current()});
  }

  // A call under a handler ends its block before it writes, since a raise writes no results.
  void find_blocks() {
    std::vector<std::uint32_t> label_blocks(function_.labels.size());
    std::vector<std::pair<std::uint32_t, std::uint64_t>> jumps;  // From a block to a label.
    blocks_.emplace_back();
    for (std::uint32_t i = 0; i < function_.param_count; ++i) mentions_[i].push_back({kEntry, 0});
    bool goes_on = true;
    for (std::uint32_t i = 0; i < function_.code.size(); ++i) {
      const Instr& instr = function_.code[i];
      const std::span<const Operand> operands = function_.operands_of(instr);
      if (instr.op == Op::Label || !goes_on) start_block(reading(i), goes_on);
      goes_on = !ends_block(instr.op);
      if (instr.op == Op::Label) {
        label_blocks[operands[0].value] = current();
        result_.labels[operands[0].value] = i;
        continue;
      }
      const Form& form = form_of(instr.op);
      for (std::size_t k = 0; k < operands.size(); ++k) {
        mention(operands[k], reading(i));
        if (form.letter(k) == 'L') jumps.emplace_back(current(), operands[k].value);
      }
      if (is_try(instr.op)) start_block(writing(i), true);
      for (const Operand& result : function_.results_of(instr)) mention(result, writing(i));
    }
    blocks_.back().to = reading(function_.code.size());
    for (const auto& [from, label] : jumps)
      blocks_[label_blocks[label]].predecessors.push_back(from);
  }

  void trace(std::uint32_t reg) {
    pieces_.clear();
    for (const Mention mention : mentions_[reg]) {
      Block& block = blocks_[mention.block];
      if (mention.is_assignment()) {
        block.assigns = reg;
        block.last_assignment = mention.at;
      }
      extend(reg, mention.block, mention.at + 1);
    }
    while (!entered_.empty()) {
      const Block& block = blocks_[entered_.back()];
      entered_.pop_back();
      for (const std::uint32_t before : block.predecessors) {
        if (std::exchange(blocks_[before].live_out, reg) != reg) {
          extend(reg, before, blocks_[before].to);
        }
      }
    }
    join_pieces(result_.lifetimes[reg]);
  }

  // Makes the register live up to `to`, from its last assignment so far or the block's start.
  void extend(std::uint32_t reg, std::uint32_t id, Moment to) {
    Block& block = blocks_[id];
    const bool is_supplied = block.assigns == reg;
    pieces_.push_back({is_supplied ? block.last_assignment : block.from, to});
    if (!is_supplied && std::exchange(block.live_in, reg) != reg) entered_.push_back(id);
  }

  void join_pieces(Lifetime& lifetime) {
    std::ranges::stable_sort(pieces_, {}, &Interval::from);
    for (const Interval piece : pieces_) {
      if (lifetime.empty() || lifetime.back().to < piece.from) lifetime.push_back(piece);
      lifetime.back().to = std::max(lifetime.back().to, piece.to);
    }
  }

  const Function& function_;
  Liveness result_;
  std::vector<Block> blocks_;
  std::vector<std::vector<Mention>> mentions_;  // By register, in order.
  std::vector<Interval> pieces_;
  std::vector<std::uint32_t> entered_;  // Live-in blocks whose predecessors are yet to be seen.
};

}  // namespace

Liveness analyse_liveness(const Function& function) { return Analysis(function).run(); }

}  // namespace simile::bytecode
