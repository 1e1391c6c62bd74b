// Cheney's algorithm: the copies are also the queue of objects to scan. A copied object's header is
// replaced by the copy's address, whose bit 0 is clear.
#include "runtime/gc/tracer.h"

#include <cstring>

#include "runtime/gc/heap.h"
#include "runtime/gc/layout.h"
#include "runtime/gc/mutator.h"
#include "runtime/gc/slots.h"

namespace simile::runtime {
namespace {

constexpr std::size_t kPrefetchDistance = 12;

Buffer<Word*> weak_pointers;  // Those that this collection has copied.
Buffer<Word*> large_to_scan;

constexpr bool is_forwarded(Word header) { return header % 2 == 0; }

// Copies whole groups of four words. Both spaces have room for the few words too many.
inline void copy_small(Word* to, const Word* from, Word words) {
  constexpr Word kGroup = 4;
  std::memcpy(to, from, kGroup * sizeof(Word));
  for (Word i = kGroup; i < words; i += kGroup) {
    std::memcpy(to + i, from + i, kGroup * sizeof(Word));
    asm volatile("");  // Keeps this from becoming a call of memcpy.
  }
}

[[gnu::noinline]] Word* copy_other(Word* to, const Word* from) {
  const Word words = object_words(*from);
  if (words <= 32) {
    copy_small(to, from, words);
  } else {
    std::memcpy(to, from, words * sizeof(Word));
  }
  return to + words;
}

// `top`, the end of the copies so far, is passed and returned so that it stays in a register.
template <bool kMajor>
class Tracer {
 public:
  Tracer(Region old, Region large) : old_(old), large_(large) {}

  Word* trace(Word* const first) const {
    Word* top = drain(first, forward_roots(first));
    while (!large_to_scan.empty()) top = drain(top, scan_other(large_to_scan.pop(), top));
    while (!weak_pointers.empty()) {
      Word* weak = weak_pointers.pop();
      weak[1] = survivor(weak[1]);
    }
    heap.finalizers.update_keys([this](Word key) { return survivor(key); });
    remembered_set().clear();
    ml_stack().place_watermarks();
    return top;
  }

 private:
  bool moves(Word value) const {
    if constexpr (kMajor) {
      if (old_.contains(value)) return value % 2 == 0;
    }
    return young_.contains(value);
  }

  bool is_large(Word value) const { return kMajor && large_.contains(value) && value % 2 == 0; }

  [[gnu::always_inline]] Word* forward(Word* slot, Word* top) const {
    const Word value = *slot;
    Word* object = words_at(value);
    if (!moves(value)) {
      if (is_large(value)) [[unlikely]] {
        mark_large(object);
      }
      return top;
    }
    const Word header = *object;
    if (is_forwarded(header)) {
      *slot = header;
      return top;
    }
    Word* const copy = top;
    if (is_small_record(header)) [[likely]] {
      const Word words = small_record_words(header);
      copy_small(copy, object, words);
      top += words;
    } else {
      top = copy_other(copy, object);
    }
    *slot = *object = address_of(copy);
    return top;
  }

  [[gnu::noinline]] static void mark_large(Word* object) {
    if (LargeSpace::is_marked(object)) return;
    LargeSpace::mark(object);
    large_to_scan.push(object);
  }

  Word* forward_roots(Word* top) const {
    const auto visit = [&](Word* slot) { top = forward(slot, top); };
    ml_stack().scan(kMajor ? Frames::All : Frames::Fresh, visit);
    heap.for_each_runtime_root(visit);
    if constexpr (kMajor) {
      heap.finalizers.include_old();
      for (Word& global : heap.globals()) visit(&global);
    } else {
      top = forward_remembered(top);
    }
    heap.finalizers.for_each_action(visit);
    return top;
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
    const Tracer self = *this;  // No store can alias a local copy.
    constexpr Word kLookAhead = 64;
    while (scan != top) {
      const Word header = *scan;
      if (!is_small_record(header)) [[unlikely]] {
        if (has_pointers(header)) top = scan_other(scan, top);
        scan += object_words(header);
        continue;
      }
      // Prefetching cannot fault, so the words further along the queue need not be pointers.
      if (scan + kLookAhead + 3 < top) {
        __builtin_prefetch(words_at(scan[kLookAhead]));
        __builtin_prefetch(words_at(scan[kLookAhead + 1]));
        __builtin_prefetch(words_at(scan[kLookAhead + 2]));
      }
      Word* slot = scan + 1;
      Word* const end = slot + small_record_pointers(header);
      for (; slot != end; ++slot) top = self.forward(slot, top);
      scan = end + small_record_raw_words(header);
    }
    return top;
  }

  [[gnu::noinline]] Word* scan_other(Word* object, Word* top) const {
    const Tracer self = *this;
    if (kind_of(*object) == ObjectKind::Weak) weak_pointers.push(object);
    for_each_slot(object, *object, [&](Word* slot) {
      __builtin_prefetch(words_at(slot[kPrefetchDistance]));
      top = self.forward(slot, top);
    });
    return top;
  }

  // Once tracing is over: the new address of an object, or 0 if it has died.
  Word survivor(Word value) const {
    if (moves(value)) return is_forwarded(*words_at(value)) ? *words_at(value) : 0;
    return is_large(value) && !LargeSpace::is_marked(words_at(value)) ? 0 : value;
  }

  YoungRange young_{state()};
  Region old_;
  Region large_;
};

}  // namespace

Word* trace_young(Word* to) { return Tracer<false>({}, {}).trace(to); }

Word* trace_all(Region old, Region large, Word* to) { return Tracer<true>(old, large).trace(to); }

}  // namespace simile::runtime
