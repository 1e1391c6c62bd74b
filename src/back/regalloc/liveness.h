// Which values are live, how soon each is next used, and where it would best be kept.
//
// Distances are those of Braun and Hack, "Register Spilling and Live-Range Splitting for SSA-Form
// Programs" (2009): the shortest path to a use, on which leaving a loop counts as a long way.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "back/regalloc/flow.h"
#include "back/regalloc/function.h"
#include "support/id_sets.h"

namespace simile::regalloc {

// Where a value is next used. Within the block it is an instruction's index, and beyond it the
// index of the block's end plus a distance. It may also be kFar, kAfterCall or kDead.
using NextUse = std::uint32_t;
inline constexpr NextUse kUnlikely = 1U << 16U;  // The length of a loop's exit or of a cold edge.
inline constexpr NextUse kFar = 1U << 30U;       // Every path to a use crosses a call.
inline constexpr NextUse kAfterCall = kFar + 1;  // Likewise, and the call is in this block.
inline constexpr NextUse kDead = UINT32_MAX;

// Live values are kept in lists until there are more than kMostListed. Then most go into a set,
// which shares its parts with those of other points, and the list beside it stays short.
inline constexpr std::size_t kMostListed = 128;
inline constexpr std::size_t kMostListedBesideSet = 32;
constexpr std::size_t most_listed(IdSet beside) {
  return beside == IdSet::Empty ? kMostListed : kMostListedBesideSet;
}

struct Live {
  VReg value;
  std::uint32_t distance;  // From the start of the block; at most kFar.
};

// What happens on the paths through a loop that are not cold.
struct LoopSummary {
  std::array<std::uint32_t, kBanks> pressure{};  // The most values that are live at once.
  RegSet clobbers = 0;
  bool calls = false;
};

// A value would save a move by being in `reg`, or failing that, wherever `partner` is.
struct Hint {
  VReg partner = kNoVReg;
  Reg reg = kNoReg;
};

class Liveness {
 public:
  void analyse(const Function& function, const Flow& flow, IdSets& sets);

  // The values that are live at the start of a block, apart from its parameters, are those of
  // `live_in` and those of `distant`, which count as kFar. A value may be in both.
  std::span<const Live> live_in(BlockId block) const {
    return {live_pool_.data() + blocks_[block].first_live, blocks_[block].live_count};
  }
  IdSet distant(BlockId block) const { return blocks_[block].distant; }
  bool has_safepoint(BlockId block) const { return blocks_[block].has_safepoint; }
  const LoopSummary& loop(BlockId header) const { return blocks_[header].loop; }

  NextUse first_use(VReg value) const { return first_use_[value]; }
  const std::array<NextUse, 3>& after_operands(std::uint32_t instr) const { return after_[instr]; }
  bool survives(std::uint32_t transfer) const { return survives_[transfer] != 0; }
  Hint& hint(VReg value) { return hints_[value]; }

 private:
  struct BlockFacts {
    std::uint32_t first_live = 0;
    std::uint32_t live_count = 0;
    IdSet distant = IdSet::Empty;
    LoopSummary loop;
    bool has_safepoint = false;
  };

  void scan(BlockId id);
  void scan_instr(BlockId block, std::uint32_t at);
  void scan_transfers(BlockId block, std::uint32_t at);
  void start_from_successors(BlockId id);
  void inherit_from_parent(BlockId header);
  void use_live_in(BlockId block, std::uint32_t start);
  void store_live_in(BlockId id);
  void shorten_list(std::uint32_t first);
  void use(VReg value, NextUse at);
  void define(VReg value);
  NextUse next_use(VReg value) const;

  const Function* function_ = nullptr;
  const Flow* flow_ = nullptr;
  IdSets* sets_ = nullptr;
  Store<BlockId, BlockFacts> blocks_;
  std::vector<Live> live_pool_;
  Store<VReg, NextUse> first_use_;
  Store<VReg, Hint> hints_;
  std::vector<std::array<NextUse, 3>> after_;
  std::vector<std::uint8_t> survives_;

  // The state of the backward scan of one block.
  Store<VReg, NextUse> next_;
  std::vector<VReg> seen_;
  IdSet distant_ = IdSet::Empty;
  NextUse next_call_ = kDead;
  std::array<std::uint32_t, kBanks> live_count_{};
  LoopSummary scanned_;
};

}  // namespace simile::regalloc
