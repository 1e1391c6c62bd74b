#include "runtime/gc/marks.h"

#include <algorithm>
#include <array>

#include "runtime/gc/heap.h"
#include "runtime/gc/layout.h"
#include "runtime/gc/slots.h"

namespace simile::runtime {
namespace {

// Marks depth first. An object gets its first bit when it is found, and the rest when it is
// scanned.
class Marker {
 public:
  explicit Marker(Marks& marks) : marks_(marks) {}

  void run() {
    // Draining now and then keeps a deep stack or a long array from filling `pending_`.
    const auto visit = [this](const Word* slot) {
      find(*slot);
      if (pending_.size() >= kRootsAtOnce) drain();
    };
    heap.for_each_root(visit);
    for (drain(); !large_pending_.empty(); drain()) {
      Word* object = large_pending_.pop();
      for_each_slot(object, *object, visit);
    }
  }

 private:
  static constexpr std::size_t kRootsAtOnce = 256;
  static constexpr std::size_t kMostSmallPointers = 64;
  static constexpr unsigned kPrefetched = 8;

  // Returns whether the position was unmarked.
  static bool claim(Line* lines, Word position) {
    Word& live = lines[position / kLineWords].live;
    const Word bit = Word{1} << position % kLineWords;
    if ((live & bit) != 0) return false;
    live |= bit;
    return true;
  }

  // Returns the value's position, or 0 if it has none.
  [[gnu::always_inline]] Word find(Word value) {
    const Word position = marks_.positions.of(value);
    if (position >= Positions::kLarge) {
      if (position < Positions::kForeign) find_large(words_at(value));
      return 0;
    }
    if (claim(marks_.lines.begin(), position)) pending_.push(value);
    return position;
  }

  [[gnu::noinline]] void find_large(Word* object) {
    if (LargeSpace::is_marked(object)) return;
    LargeSpace::mark(object);
    large_pending_.push(object);
  }

  // Returns the last position that the object points to.
  [[gnu::noinline]] Word scan_other(Word* object) {
    if (kind_of(*object) == ObjectKind::Weak) marks_.weak_pointers.push(object);
    Word reach = 0;
    for_each_slot(object, *object, [&](const Word* slot) { reach = std::max(reach, find(*slot)); });
    return reach;
  }

  // Objects wait in a short queue on their way out of `pending_`, while their memory is fetched.
  [[gnu::noinline]] void drain() {
    const Positions positions = marks_.positions;
    Line* const lines = marks_.lines.begin();
    std::array<Word, kPrefetched> queue;
    unsigned queued = 0;
    unsigned taken = 0;
    Word live_words = 0;
    Word* bottom = nullptr;
    Word* top = nullptr;
    Word* nearly_full = nullptr;
    const auto load_pending = [&] {
      pending_.reserve(pending_.size() + kMostSmallPointers);
      bottom = pending_.begin();
      top = pending_.end();
      nearly_full = bottom + pending_.capacity() - kMostSmallPointers;
    };

    for (load_pending();;) {
      while (top != bottom && queued - taken < kPrefetched) {
        __builtin_prefetch(words_at(*--top));
        queue[queued++ % kPrefetched] = *top;
      }
      if (queued == taken) break;
      Word* const object = words_at(queue[taken++ % kPrefetched]);
      const Word header = *object;
      Word words = small_record_words(header);
      Word reach = 0;
      if (is_small_record(header) && top <= nearly_full) [[likely]] {
        const Word* const end = object + 1 + small_record_pointers(header);
        for (const Word* slot = object + 1; slot != end; ++slot) {
          const Word value = *slot;
          const Word position = positions.of(value);
          if (position < Positions::kLarge) {
            reach = std::max(reach, position);
            if (claim(lines, position)) *top++ = value;
          } else if (position < Positions::kForeign) [[unlikely]] {
            find_large(words_at(value));
          }
        }
      } else {
        words = object_words(header);
        if (has_pointers(header)) {
          pending_.resize(top - bottom);
          reach = scan_other(object);
          load_pending();
        }
      }
      record(lines, positions.of(address_of(object)), words, reach);
      live_words += words;
    }
    pending_.clear();
    marks_.live_bytes += live_words * sizeof(Word);
  }

  static void record(Line* lines, Word position, Word words, Word reach) {
    Line& line = lines[position / kLineWords];
    const Word first = position % kLineWords;
    line.live |= object_bits(first, words);
    line.extent.overhang += left_of(first + words, kLineWords);
    line.extent.reach = std::max<Word>(line.extent.reach, reach / kLineWords);
  }

  Marks& marks_;
  Buffer<Word> pending_;  // Small objects that have been found and not yet scanned.
  Buffer<Word*> large_pending_;
};

}  // namespace

void Marks::mark(const OldSpace& old, const LargeSpace& large, Region young) {
  number_words(old, large, young);
  const Word line_count = areas.back().end_line;
  if (lines.capacity() > 8 * line_count + kMiB) lines.release();
  lines.resize(line_count);
  std::fill(lines.begin(), lines.end(), Line{});
  weak_pointers.clear();
  live_bytes = 0;
  Marker(*this).run();
}

void Marks::number_words(const OldSpace& old, const LargeSpace& large, Region young) {
  constexpr Word kChunkSize = OldSpace::kChunkSize;
  Word lowest = ~Word{0};
  Word highest = 0;
  for (const Buffer<Region>* blocks : {&old.chunks, &large.blocks()}) {
    for (const Region block : *blocks) {
      lowest = std::min(lowest, round_down(block.begin, kChunkSize));
      highest = std::max(highest, round_down(block.begin, kChunkSize) + kChunkSize);
    }
  }
  const Region span = Region::between(lowest, highest);
  chunk_firsts_.resize(span.size / kChunkSize);
  std::fill(chunk_firsts_.begin(), chunk_firsts_.end(), Positions::kForeign);
  const auto first_at = [&](Word address) -> Word& {
    return chunk_firsts_[(address - span.begin) / kChunkSize];
  };
  large.for_each_object([&](Word* object) { first_at(address_of(object)) = Positions::kLarge; });

  areas.clear();
  const auto add_area = [&](Region region) {
    const Word first = areas.empty() ? 0 : areas.back().end_line;
    areas.push({region, first, first + round_up(region.size, kLineBytes) / kLineBytes});
    return first * kLineWords;
  };
  for (const Region chunk : old.chunks) first_at(chunk.begin) = add_area(chunk);
  positions = {.young_begin = young.begin,
               .young_words = young.size / sizeof(Word),
               .first_young = add_area(young),
               .old_begin = span.begin,
               .old_words = span.size / sizeof(Word),
               .chunk_firsts = chunk_firsts_.begin()};
}

void Marks::release() { lines.release(); }

bool Marks::survives(Word value) const {
  const Word position = positions.of(value);
  if (position >= Positions::kForeign) return true;
  if (position >= Positions::kLarge) return LargeSpace::is_marked(words_at(value));
  return (lines[position / kLineWords].live >> position % kLineWords) % 2 != 0;
}

}  // namespace simile::runtime
