// One register at a time: from each use that its own block does not supply, walk backwards through
// the blocks until every path has met an assignment.
//
// That would take quadratic time where thousands of registers are live across thousands of blocks
// or safepoints. So it has a budget, and the registers that would exceed it are "wide". They are
// solved all together, by the usual backward flow, over sets that share their parts.
#include "back/bytecode/liveness.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "back/bytecode/budget.h"

namespace simile::bytecode {
namespace {

constexpr std::uint32_t kNobody = UINT32_MAX;

// The budget counts the blocks and safepoints at which a register is live.
constexpr std::size_t kCheapTrace = 16;
constexpr std::size_t kTraceReserve = 1U << 17U;
constexpr std::size_t kTraceReservePerInstr = 4;

class Analysis {
 public:
  Analysis(const Function& function, std::span<const Moment> safepoints)
      : function_(function),
        safepoints_(safepoints),
        budget_(kCheapTrace, kTraceReserve + kTraceReservePerInstr * function.code.size()) {
    result_.pointers.resize(safepoints.size());
    result_.lifetimes.resize(function.registers.size());
    result_.labels.resize(function.labels.size());
    mentions_.resize(function.registers.size());
  }

  Liveness run() {
    find_blocks();
    for (std::uint32_t reg = 0; reg < mentions_.size(); ++reg) {
      cost_ = 0;
      if (!trace(reg) || !list_at_safepoints(reg)) make_wide(reg);
      budget_.spend(cost_);
    }
    if (!wide_.empty()) {
      solve_wide();
      stretch_wide_lifetimes();
      share_at_safepoints();
    }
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
  // What one block has to do with the wide registers.
  struct WideBlock {
    std::vector<std::pair<Mention, std::uint32_t>> mentions;  // With their registers; latest first.
    IdSet live_in = IdSet::Empty;
    IdSet live_out = IdSet::Empty;
    bool is_stale = false;  // Its live_out has grown since its live_in was found.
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

  // Fails if the budget does not allow it.
  bool trace(std::uint32_t reg) {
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
      cost_ += block.predecessors.size();
      if (!budget_.allows(cost_)) {
        entered_.clear();
        return false;
      }
      for (const std::uint32_t before : block.predecessors) {
        if (std::exchange(blocks_[before].live_out, reg) != reg) {
          extend(reg, before, blocks_[before].to);
        }
      }
    }
    join_pieces(result_.lifetimes[reg]);
    return true;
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

  std::size_t safepoints_before(Moment moment) const {
    return std::ranges::lower_bound(safepoints_, moment) - safepoints_.begin();
  }

  // Fails if the budget does not allow it.
  bool list_at_safepoints(std::uint32_t reg) {
    if (function_.registers[reg].type != Type::Ptr) return true;
    crossed_.clear();
    for (const Interval interval : result_.lifetimes[reg]) {
      for (std::size_t i = safepoints_before(interval.from);
           i < safepoints_.size() && safepoints_[i] < interval.to; ++i) {
        if (!budget_.allows(++cost_)) return false;
        crossed_.push_back(i);
      }
    }
    for (const std::size_t i : crossed_) result_.pointers[i].listed.push_back(reg);
    return true;
  }

  void make_wide(std::uint32_t reg) {
    wide_.resize(blocks_.size());
    for (const Mention mention : mentions_[reg]) {
      wide_[mention.block].mentions.emplace_back(mention, reg);
    }
    result_.lifetimes[reg] = {{mentions_[reg].front().at, mentions_[reg].back().at + 1}};
  }

  IdSet live_before(Mention mention, std::uint32_t reg, IdSet after) {
    return mention.is_assignment() ? result_.sets.without(after, reg)
                                   : result_.sets.with(after, reg);
  }

  // One backward pass settles everything but loops. What the back edges add then spreads depth
  // first from the outermost loop, so that a nest of loops takes one more sweep and not one each.
  void solve_wide() {
    result_.sets.reset(static_cast<std::uint32_t>(mentions_.size()));
    for (auto id = static_cast<std::uint32_t>(wide_.size()); id-- > 0;) {
      std::ranges::sort(wide_[id].mentions, std::greater(),
                        [](const auto& entry) { return entry.first.at; });
      flow_through(id);
    }
    while (!changed_.empty()) {
      const std::uint32_t id = changed_.back();
      changed_.pop_back();
      if (wide_[id].is_stale) flow_through(id);
    }
  }

  void flow_through(std::uint32_t id) {
    WideBlock& block = wide_[id];
    block.is_stale = false;
    IdSet live = block.live_out;
    for (const auto& [mention, reg] : block.mentions) live = live_before(mention, reg, live);
    block.live_in = live;
    for (const std::uint32_t before : blocks_[id].predecessors) {
      const IdSet grown = result_.sets.unite(wide_[before].live_out, live);
      if (std::exchange(wide_[before].live_out, grown) == grown) continue;
      wide_[before].is_stale = true;
      changed_.push_back(before);
    }
  }

  // A wide register's lifetime runs from its first mention to its last. This stretches it over the
  // blocks where the register is live on entry or on exit.
  void stretch_wide_lifetimes() {
    IdSets::Memo seen;
    for (std::size_t id = 0; id < wide_.size(); ++id) {
      result_.sets.visit_new(wide_[id].live_in, seen, [&](std::uint32_t reg) {
        Moment& from = result_.lifetimes[reg].front().from;
        from = std::min(from, blocks_[id].from);
      });
    }
    seen.clear();
    for (std::size_t id = wide_.size(); id-- > 0;) {
      result_.sets.visit_new(wide_[id].live_out, seen, [&](std::uint32_t reg) {
        Moment& to = result_.lifetimes[reg].front().to;
        to = std::max(to, blocks_[id].to);
      });
    }
  }

  void share_at_safepoints() {
    for (std::size_t id = 0; id < wide_.size(); ++id) {
      IdSet live = wide_[id].live_out;
      auto next = wide_[id].mentions.begin();
      const std::size_t first = safepoints_before(blocks_[id].from);
      for (std::size_t i = safepoints_before(blocks_[id].to); i-- > first;) {
        for (; next != wide_[id].mentions.end() && next->first.at >= safepoints_[i]; ++next) {
          live = live_before(next->first, next->second, live);
        }
        result_.pointers[i].shared = live;
      }
    }
  }

  const Function& function_;
  std::span<const Moment> safepoints_;
  Budget budget_;
  std::size_t cost_ = 0;  // Of the register at hand.
  Liveness result_;
  std::vector<Block> blocks_;
  std::vector<std::vector<Mention>> mentions_;  // By register, in order.
  std::vector<Interval> pieces_;
  std::vector<std::uint32_t> entered_;  // Live-in blocks whose predecessors are yet to be seen.
  std::vector<std::size_t> crossed_;    // The safepoints at which the register is live.
  std::vector<WideBlock> wide_;         // By block; empty if no register is wide.
  std::vector<std::uint32_t> changed_;  // Blocks that may be stale.
};

}  // namespace

Liveness analyse_liveness(const Function& function, std::span<const Moment> safepoints) {
  return Analysis(function, safepoints).run();
}

}  // namespace simile::bytecode
