// Cheney's algorithm: the copies are also the queue of objects to scan. A copied object's header is
// replaced by the copy's address, whose bit 0 is clear.
#include "runtime/gc/promote.h"

#include <cstring>

#include "runtime/gc/heap.h"
#include "runtime/gc/layout.h"
#include "runtime/gc/mutator.h"
#include "runtime/gc/slots.h"

namespace simile::runtime {
namespace {

constexpr std::size_t kPrefetchDistance = 12;
constexpr Word kLookAhead = 64;  // In words of the queue.

// This word follows the last copy in a full chunk. The word after it is the next chunk's address.
constexpr Word kEndOfChunk = ~Word{0};

Buffer<Word*> promoted_weak_pointers;
OldSpace* promoted_to = nullptr;
Word* chunk_end = nullptr;  // How far the copies may go in its last chunk.
Word plain_bytes = 0;

constexpr bool is_forwarded(Word header) { return header % 2 == 0; }

// Prefetching cannot fault, so the words need not be pointers.
[[gnu::always_inline]] inline void prefetch_three_targets(const Word* words) {
  __builtin_prefetch(words_at(words[0]));
  __builtin_prefetch(words_at(words[1]));
  __builtin_prefetch(words_at(words[2]));
}

// Returns where the next copy goes.
Word* enter_chunk() {
  const Region chunk = promoted_to->chunks.back();
  chunk_end = words_at(chunk.begin + OldSpace::kChunkCapacity);
  return words_at(chunk.end());
}

void leave_chunk(const Word* top) {
  Region& chunk = promoted_to->chunks.back();
  chunk.size = address_of(top) - chunk.begin;
}

// Copies an object of any size, to a new chunk if need be.
[[gnu::noinline]] Word* forward_other(Word* slot, Word* top) {
  Word* object = words_at(*slot);
  const Word words = object_words(*object);
  if (address_of(top) + words * sizeof(Word) > address_of(chunk_end)) {
    leave_chunk(top);
    promoted_to->add_chunk();
    top[0] = kEndOfChunk;
    top[1] = promoted_to->chunks.back().begin;
    top = enter_chunk();
  }
  if (words <= 32) {
    copy_small(top, object, words);
  } else {
    if (!has_pointers(*object)) plain_bytes += words * sizeof(Word);
    std::memcpy(top, object, words * sizeof(Word));
  }
  *slot = *object = address_of(top);
  return top + words;
}

// `top`, the end of the copies so far, is passed and returned so that it stays in a register.
class Promoter {
 public:
  void run() const {
    Word* const first = enter_chunk();
    leave_chunk(drain(first, forward_roots(first)));
    while (!promoted_weak_pointers.empty()) {
      Word* weak = promoted_weak_pointers.pop();
      weak[1] = survivor(weak[1]);
    }
    heap.caught = survivor(heap.caught);
    heap.finalizers.update_keys([this](Word key) { return survivor(key); });
  }

 private:
  [[gnu::always_inline]] Word* forward(Word* slot, Word* top) const {
    const Word value = *slot;
    if (!young_.contains(value)) return top;
    Word* object = words_at(value);
    const Word header = *object;
    if (is_forwarded(header)) {
      *slot = header;
      return top;
    }
    const Word words = small_record_words(header);
    if (!is_small_record(header) || top + words > chunk_end) [[unlikely]] {
      return forward_other(slot, top);
    }
    // These are wanted soon if the queue is short. A long one has its own look-ahead.
    __builtin_prefetch(words_at(object[1]));
    __builtin_prefetch(words_at(object[small_record_pointers(header)]));
    copy_small(top, object, words);
    *slot = *object = address_of(top);
    return top + words;
  }

  Word* forward_roots(Word* top) const {
    const auto visit = [&](Word* slot) { top = forward(slot, top); };
    ml_stack().scan(Frames::Fresh, visit);
    heap.for_each_runtime_root(visit);
    heap.finalizers.for_each_action(visit);
    return forward_remembered(top);
  }

  Word* forward_remembered(Word* top) const {
    const std::span<Word*> slots = remembered_set().slots();
    for (std::size_t i = 0; i < slots.size(); ++i) {
      if (i + 2 * kPrefetchDistance < slots.size()) {
        __builtin_prefetch(slots[i + 2 * kPrefetchDistance]);
        __builtin_prefetch(words_at(*slots[i + kPrefetchDistance]));
      }
      top = forward(slots[i], top);
    }
    return top;
  }

  // Scans the copies from `scan` on, until there are no more.
  [[gnu::noinline]] Word* drain(Word* scan, Word* top) const {
    const Promoter self = *this;  // No store can alias a local copy.
    while (scan != top) {
      const Word header = *scan;
      if (!is_small_record(header)) [[unlikely]] {
        if (header == kEndOfChunk) {
          scan = words_at(scan[1]);
          continue;
        }
        if (has_pointers(header)) top = scan_other(scan, top);
        scan += object_words(header);
        continue;
      }
      if (address_of(top) - address_of(scan) > (kLookAhead + 6) * sizeof(Word)) {
        prefetch_three_targets(scan + kLookAhead);
        if (small_record_words(header) > 3) prefetch_three_targets(scan + kLookAhead + 3);
      }
      Word* slot = scan + 1;
      Word* const end = slot + small_record_pointers(header);
      for (; slot != end; ++slot) top = self.forward(slot, top);
      scan = end + small_record_raw_words(header);
    }
    return top;
  }

  [[gnu::noinline]] Word* scan_other(Word* object, Word* top) const {
    const Promoter self = *this;
    if (kind_of(*object) == ObjectKind::Weak) promoted_weak_pointers.push(object);
    for_each_slot(object, *object, [&](Word* slot) {
      __builtin_prefetch(words_at(slot[kPrefetchDistance]));
      top = self.forward(slot, top);
    });
    return top;
  }

  // Once copying is over: the new address of an object, or 0 if it has died.
  Word survivor(Word value) const {
    if (!young_.contains(value)) return value;
    return is_forwarded(*words_at(value)) ? *words_at(value) : 0;
  }

  YoungRange young_{state()};
};

}  // namespace

Word promote_young(OldSpace& old) {
  plain_bytes = 0;
  if (old.chunks.empty()) old.add_chunk();
  promoted_to = &old;
  Promoter().run();
  return plain_bytes;
}

}  // namespace simile::runtime
