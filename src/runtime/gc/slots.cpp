#include "runtime/gc/slots.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "runtime/control/failure.h"

namespace simile::runtime {

FrameTable frame_table;

void FrameTable::open() {
  if (std::exchange(is_used_, true)) std::fill_n(cache_, kCacheSize, Cached{});
  base_ = image().base;
}

// A signal's handler may call this too, so each hint is a single number, and is checked.
const abi::CallSite* FrameTable::call_site(Word return_address) {
  static std::array<std::uint32_t, 1024> hints;
  const std::span sites(image().call_sites, image().call_site_count);
  const auto offset = static_cast<std::int64_t>(return_address - image().base);
  std::uint32_t& hint = hints[return_address % hints.size()];
  if (const Word known = hint; known < sites.size() && sites[known].return_address == offset) {
    return &sites[known];
  }
  const auto site = std::ranges::partition_point(
      sites, [=](const abi::CallSite& each) { return each.return_address < offset; });
  if (site == sites.end() || site->return_address != offset) return nullptr;
  hint = site - sites.begin();
  return &*site;
}

FrameTable::Cached FrameTable::search(Word return_address) {
  const abi::CallSite* site = call_site(return_address);
  if (site == nullptr) {
    fail("corrupt stack: no frame is described for the return address %#lx", return_address);
  }
  return {site->return_address, site->frame};
}

ExtraSlots::ExtraSlots(const abi::Frame& frame, Word* caller) : slots_(caller - frame.words) {
  if (frame.extra == abi::kSavesRegisters) {
    registers_ = frame_table.find(*caller).pointer_registers;
  } else {
    trees_[tree_count_++] = frame.extra;
  }
}

Word* ExtraSlots::next() {
  if (registers_ != 0) {
    return slots_ + std::countr_zero(std::exchange(registers_, registers_ & (registers_ - 1)));
  }
  while (leaf_.empty()) {
    if (tree_count_ == 0) return nullptr;
    const auto* tree = at_offset<abi::SlotTree>(trees_[--tree_count_]);
    const auto* words = reinterpret_cast<const std::uint32_t*>(tree + 1);
    leaf_ = {words, tree->count};
    if (tree->count != 0) break;
    trees_[tree_count_++] = static_cast<abi::Offset>(words[1]);
    trees_[tree_count_++] = static_cast<abi::Offset>(words[0]);
  }
  return slots_ + std::exchange(leaf_, leaf_.subspan(1)).front();
}

}  // namespace simile::runtime
