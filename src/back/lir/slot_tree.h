// Writes sets of values as abi::SlotTrees, which share whatever parts the sets share.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "support/id_sets.h"

namespace simile::lir {

// Returns the tree's address, or 0 if the set has no pointer. `written` must last for one function.
// `slot_of` gives a member's slot number, or nothing if it is no pointer. `place` copies a span of
// 32-bit words into the image, and returns their address.
template <class SlotOf, class Place>
std::uint32_t write_slot_tree(const IdSets& sets, IdSet set, IdSets::Memo& written, SlotOf slot_of,
                              Place place) {
  if (set == IdSet::Empty) return 0;
  const auto leaf = [&](std::span<const std::uint32_t> members) -> std::uint32_t {
    std::array<std::uint32_t, 1 + IdSets::kLeafSize> words{};
    std::uint32_t& count = words[0];
    for (const std::uint32_t member : members) {
      if (const std::optional<std::uint32_t> slot = slot_of(member)) words[++count] = *slot;
    }
    return count == 0 ? 0 : place(std::span(words).first(1 + count));
  };
  const auto join = [&](std::uint32_t low, std::uint32_t high) -> std::uint32_t {
    if (low == 0 || high == 0) return low | high;
    return place(std::array{0U, low, high});
  };
  return sets.fold(set, written, leaf, join);
}

}  // namespace simile::lir
