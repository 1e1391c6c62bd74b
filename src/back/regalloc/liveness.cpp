#include "back/regalloc/liveness.h"

#include <algorithm>
#include <utility>

namespace simile::regalloc {
namespace {

// A path without calls stays shorter than kFar, however long it is.
NextUse extend(std::uint32_t distance, std::uint32_t by) {
  return distance >= kFar ? kFar : std::min(distance, kFar / 4) + by;
}

void include(LoopSummary& whole, const LoopSummary& part) {
  for (unsigned bank = 0; bank < kBanks; ++bank) {
    whole.pressure[bank] = std::max(whole.pressure[bank], part.pressure[bank]);
  }
  whole.clobbers |= part.clobbers;
  whole.calls |= part.calls;
}

}  // namespace

// In a reducible graph, what is live at a header is live throughout its loop. So one scan without
// the back edges settles the headers, and a second one the blocks of the loops.
void Liveness::analyse(const Function& function, const Flow& flow, IdSets& sets) {
  function_ = &function;
  flow_ = &flow;
  sets_ = &sets;
  blocks_.assign(function.blocks.size(), {});
  live_pool_.clear();
  first_use_.resize(function.kinds.size());
  hints_.assign(function.kinds.size(), {});
  next_.assign(function.kinds.size(), kDead);
  after_.resize(function.instrs.size());
  survives_.resize(function.transfer_pool.size());

  for (std::uint32_t i = blocks_.size(); i-- > 0;) scan(id_at<BlockId>(i));
  const std::span<const BlockId> headers = flow.headers();
  if (headers.empty()) return;
  for (std::size_t i = headers.size(); i-- > 0;) inherit_from_parent(headers[i]);
  for (std::uint32_t i = blocks_.size(); i-- > 0;) {
    const auto block = id_at<BlockId>(i);
    const BlockId header = flow.loop_of(block);
    if (header == kNoLoop) continue;
    scan(block);
    if (!function.blocks[block].is_cold) include(blocks_[header].loop, scanned_);
  }
  for (const BlockId header : headers) {
    const BlockId parent = flow.parent_of(header);
    if (parent != kNoLoop) include(blocks_[parent].loop, loop(header));
  }
}

void Liveness::inherit_from_parent(BlockId header) {
  const BlockId parent = flow_->parent_of(header);
  if (parent == kNoLoop) return;
  const std::uint32_t start = function_->blocks[header].first;
  next_call_ = kDead;
  use_live_in(header, start);
  use_live_in(parent, start + kUnlikely);
  store_live_in(header);
}

void Liveness::scan(BlockId id) {
  const Block& block = function_->blocks[id];
  next_call_ = kDead;
  live_count_ = {};
  start_from_successors(id);
  scanned_ = {.pressure = live_count_};
  for (std::uint32_t at = block.end; at-- > block.first;) scan_instr(id, at);
  for (const VReg param : block.params) define(param);
  store_live_in(id);
}

// In the first scan, a header that has not been reached yet has nothing live.
void Liveness::start_from_successors(BlockId id) {
  const Block& block = function_->blocks[id];
  for (const BlockId successor : function_->successors(id)) {
    const bool exits =
        flow_->loop_of(successor) != flow_->loop_of(id) && !flow_->is_header(successor);
    const bool cools = function_->blocks[successor].is_cold && !block.is_cold;
    use_live_in(successor, block.end + (exits || cools ? kUnlikely : 0));
  }
}

void Liveness::use_live_in(BlockId block, std::uint32_t start) {
  for (const Live live : live_in(block)) use(live.value, extend(live.distance, start));
  distant_ = sets_->unite(distant_, distant(block));
}

void Liveness::scan_instr(BlockId block, std::uint32_t at) {
  const Instr& instr = function_->instrs[at];
  if (instr.has(kSafepoint)) blocks_[block].has_safepoint = true;
  if (instr.has(kCalls | kJumps)) return scan_transfers(block, at);
  scanned_.clobbers |= instr.clobbers;
  if (instr.result != kNoVReg) {
    const unsigned bank = bank_of(function_->kinds[instr.result]);
    const std::uint32_t live = live_count_[bank] + (next_[instr.result] == kDead ? 1 : 0);
    scanned_.pressure[bank] = std::max(scanned_.pressure[bank], live);
    define(instr.result);
  }
  for (unsigned i = 0; i < instr.operands.size(); ++i) {
    if (instr.operands[i] != kNoVReg) after_[at][i] = next_use(instr.operands[i]);
  }
  const VReg first = instr.operands[0];
  if (instr.has(kSharesFirst) && first != kNoVReg && after_[at][0] == kDead &&
      bank_of(function_->kinds[first]) == bank_of(function_->kinds[instr.result])) {
    hints_[first] = {.partner = instr.result};
  }
  const unsigned early = instr.has(kReadsFirstEarly) ? 0 : 1;
  if (instr.early_register != kNoReg && after_[at][early] == kDead) {
    hints_[instr.operands[early]] = {.reg = instr.early_register};
  }
  for (const VReg operand : instr.operands) {
    if (operand != kNoVReg) use(operand, at);
  }
}

void Liveness::scan_transfers(BlockId block, std::uint32_t at) {
  const Instr& instr = function_->instrs[at];
  const std::span<const Transfer> transfers = function_->transfers(instr);
  IdRange<VReg> params;
  if (instr.has(kJumps)) {
    params = function_->blocks[function_->successors(block)[0]].params;
  } else {
    next_call_ = at;
    scanned_.calls = true;
  }
  for (std::size_t i = 0; i < transfers.size(); ++i) {
    const VReg value = transfers[i].value;
    survives_[instr.first_transfer + i] = is_constant(value) || next_use(value) != kDead ? 1 : 0;
  }
  const bool is_cold = function_->blocks[block].is_cold;
  for (std::size_t i = 0; i < transfers.size(); ++i) {
    const VReg value = transfers[i].value;
    if (is_constant(value)) continue;
    use(value, at);
    Hint& hint = hints_[value];
    if (is_cold && (hint.reg != kNoReg || hint.partner != kNoVReg)) continue;
    hint = instr.has(kJumps) ? Hint{.partner = params[i]} : Hint{.reg = transfers[i].reg};
  }
}

void Liveness::store_live_in(BlockId id) {
  const std::uint32_t start = function_->blocks[id].first;
  BlockFacts& facts = blocks_[id];
  facts.first_live = static_cast<std::uint32_t>(live_pool_.size());
  for (const VReg value : seen_) {
    const NextUse next = next_[value];
    if (next == kDead) continue;
    live_pool_.push_back({value, next >= kFar || next > next_call_ ? kFar : next - start});
    next_[value] = kDead;
  }
  if (live_pool_.size() - facts.first_live > kMostListed || distant_ != IdSet::Empty) {
    shorten_list(facts.first_live);
  }
  facts.live_count = static_cast<std::uint32_t>(live_pool_.size()) - facts.first_live;
  facts.distant = std::exchange(distant_, IdSet::Empty);
  seen_.clear();
}

// Of the list that ends the pool, only the values that are used soonest stay. The rest are distant.
void Liveness::shorten_list(std::uint32_t first) {
  std::ranges::sort(std::span(live_pool_).subspan(first), {},
                    [](Live live) { return std::pair(live.distance, live.value); });
  while (live_pool_.size() > first &&
         (live_pool_.size() - first > kMostListedBesideSet || live_pool_.back().distance >= kFar)) {
    distant_ = sets_->with(distant_, index_of(live_pool_.back().value));
    live_pool_.pop_back();
  }
}

inline void Liveness::use(VReg value, NextUse at) {
  NextUse& next = next_[value];
  if (next == kDead) {
    seen_.push_back(value);
    ++live_count_[bank_of(function_->kinds[value])];
  }
  next = std::min(next, at);
}

void Liveness::define(VReg value) {
  first_use_[value] = next_use(value);
  if (next_[value] != kDead) --live_count_[bank_of(function_->kinds[value])];
  next_[value] = kDead;
  distant_ = sets_->without(distant_, index_of(value));
}

inline NextUse Liveness::next_use(VReg value) const {
  NextUse next = next_[value];
  if (next == kDead) {
    if (!sets_->contains(distant_, index_of(value))) return kDead;
    next = kFar;
  }
  return next > next_call_ ? kAfterCall : next;
}

}  // namespace simile::regalloc
