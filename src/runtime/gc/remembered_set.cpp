#include "runtime/gc/remembered_set.h"

#include <cstring>

#include "runtime/gc/heap.h"
#include "runtime/gc/mutator.h"

namespace simile::runtime {

namespace {

constexpr std::size_t kInitialCapacity = std::size_t{8} * 1024;
// With more distinct slots than this, a collection is cheaper than recording them over and over.
constexpr std::size_t kCrowded = std::size_t{256} * 1024;

// Keeps one entry for each slot that still points into the nursery, and returns their number.
std::size_t drop_useless(std::span<Word*> slots) {
  std::size_t kept = 0;
  for (Word* slot : slots) {
    if (!is_young(*slot)) continue;
    ++*slot;  // An odd value is not young, which hides the slot from its later entries.
    slots[kept++] = slot;
  }
  for (Word* slot : slots.first(kept)) --*slot;
  return kept;
}

}  // namespace

void RememberedSet::clear() {
  is_complete_ = true;
  if (slots_.size() > 8 * kCrowded) slots_.release();
  if (slots_.empty()) slots_.resize(kInitialCapacity);
  state().remembered = slots_.begin();
  state().remembered_end = slots_.end();
}

void RememberedSet::make_room() {
  // Until the set is large, growing it is cheaper than removing its stale entries.
  std::size_t count = slots_.size() > kCrowded ? drop_useless(slots()) : slots_.size();
  if (count > kCrowded) heap.request_collection();
  if (count > kCrowded && !heap.has_room_for(2 * slots_.size() * sizeof(Word*))) {
    is_complete_ = false;
    count = 0;
  }
  if (count > slots_.size() / 4) slots_.resize(2 * slots_.size());
  state().remembered = slots_.begin() + count;
  state().remembered_end = slots_.end();
}

void simile_remembered_full() { remembered_set().make_room(); }

void simile_copy_elements(Word to, Word to_index, Word from, Word from_index, Word count) {
  const Word header = *words_at(to);
  const Word size = element_bytes(header);
  const Word first = to + abi::kPayloadOffset + to_index * size;
  const Word source = from + abi::kPayloadOffset + from_index * size;
  std::memmove(bytes_at(first), bytes_at(source), count * size);
  if (is_young(to)) return;
  for_each_element_slot(header, words_at(first), count,
                        [](Word* slot) { remembered_set().note(slot); });
}

}  // namespace simile::runtime
