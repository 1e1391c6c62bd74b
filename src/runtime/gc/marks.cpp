#include "runtime/gc/marks.h"

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/gc/heap.h"
#include "runtime/gc/layout.h"
#include "runtime/gc/slots.h"

namespace simile::runtime {
namespace {

// Marks a line at a time, breadth first, which is near the order in which promotion left the
// objects. An object gets its first bit when it is found, and the rest when it is scanned. A line
// is queued once however many of its objects wait, so the queues are small beside the heap.
class Marker {
 public:
  explicit Marker(Marks& marks) : marks_(marks) {}

  void run() {
    const auto visit = [this](const Word* slot) { find(*slot); };
    heap.for_each_root(visit);
    while (!found_.empty() || !found_large_.empty()) {
      while (!found_large_.empty()) {
        Word* object = found_large_.pop();
        for_each_slot(object, *object, visit);
      }
      scanning_.swap(found_);
      found_.clear();
      scan_lines();
    }
  }

 private:
  // No more than this many pointers are in the small records of a line.
  static constexpr std::size_t kMostPointers = 2 * kLineWords;
  static constexpr std::size_t kTargetsAtOnce = 48;

  struct Target {
    Word value;
    Word position;
  };

  // Marks an object as found. Returns whether its line must be queued.
  static bool claim(Line* lines, Word position) {
    Line& line = lines[position / kLineWords];
    const Word bit = Word{1} << position % kLineWords;
    if ((line.live & bit) != 0) return false;
    line.live |= bit;
    return std::exchange(line.unscanned, line.unscanned | bit) == 0;
  }

  // Returns the value's position, or 0 if it has none.
  [[gnu::always_inline]] Word find(Word value) {
    const Word position = marks_.positions.of(value);
    if (position >= Positions::kLarge) {
      if (position < Positions::kForeign) find_large(words_at(value));
      return 0;
    }
    if (claim(marks_.lines.begin(), position)) found_.push(value);
    return position;
  }

  [[gnu::noinline]] void find_large(Word* object) {
    if (LargeSpace::is_marked(object)) return;
    LargeSpace::mark(object);
    found_large_.push(object);
  }

  // Scans an object that is not a small record, and begins at bit `first` of the line.
  [[gnu::noinline]] void scan_other(Word* object, Line& line, Word first) {
    const Word words = object_words(*object);
    marks_.live_bytes += words * sizeof(Word);
    line.live |= object_bits(first, words);
    line.overhang += left_of(first + words, kLineWords);
    if (!has_pointers(*object)) return;
    if (kind_of(*object) == ObjectKind::Weak) marks_.weak_pointers.push(object);
    Word reach = 0;
    for_each_slot(object, *object, [&](const Word* slot) { reach = std::max(reach, find(*slot)); });
    line.reach = std::max<Word>(line.reach, reach / kLineWords);
  }

  [[gnu::noinline]] void scan_lines() {
    const Positions positions = marks_.positions;  // No store can alias a local copy.
    Line* const lines = marks_.lines.begin();
    const Word* const end = scanning_.end();
    for (const Word* next = scanning_.begin(); next != end; ++next) {
      const Word left = end - next;
      if (left > 2 * kLinesPrefetched) {
        __builtin_prefetch(lines + positions.of(next[2 * kLinesPrefetched]) / kLineWords);
      }
      if (left > kLinesPrefetched) {
        const Word ahead = positions.of(next[kLinesPrefetched]);
        prefetch_words(words_at(next[kLinesPrefetched]) - ahead % kLineWords,
                       lines[ahead / kLineWords].unscanned);
      }
      const Word position = positions.of(*next);
      Word* const start = words_at(*next) - position % kLineWords;
      Line& line = lines[position / kLineWords];
      for (Word others = scan_small_records(positions, lines, line, start); others != 0;
           others &= others - 1) {
        const Word first = std::countr_zero(others);
        scan_other(start + first, line, first);
      }
      if (targets_end_ >= targets_.data() + kTargetsAtOnce) claim_targets();
    }
    claim_targets();
  }

  [[gnu::always_inline]] void claim_targets() {
    Line* const lines = marks_.lines.begin();
    const Target* const end = std::exchange(targets_end_, targets_.data());
    for (const Target* target = targets_.data(); target != end; ++target) {
      if (!claim(lines, target->position)) continue;
      __builtin_prefetch(words_at(target->value));
      found_.push(target->value);
    }
  }

  // Scans the line's waiting small records, and any that they reach within the line. Returns the
  // bits of the waiting objects that are not small records.
  [[gnu::always_inline]] Word scan_small_records(const Positions& positions, Line* lines,
                                                 Line& line, const Word* start) {
    Target* targets_end = targets_end_;
    Word live = line.live;
    Word others = 0;
    Word reach = 0;
    Word live_words = 0;
    for (Word waiting = std::exchange(line.unscanned, 0); waiting != 0;) {
      const Word first = std::countr_zero(waiting);
      waiting &= waiting - 1;
      const Word header = start[first];
      if (!is_small_record(header)) [[unlikely]] {
        others |= Word{1} << first;
        continue;
      }
      const Word words = small_record_words(header);
      live_words += words;
      live |= object_bits(first, words);
      line.overhang += left_of(first + words, kLineWords);
      const Word* slot = start + first + 1;
      for (const Word* const end = slot + small_record_pointers(header); slot != end; ++slot) {
        const Word value = *slot;
        if (const Word near = std::rotr(value - address_of(start), 3); near < kLineWords) {
          waiting |= (Word{1} << near) & ~live;
          live |= Word{1} << near;
        } else if (const Word target = positions.of(value); target < Positions::kLarge) {
          reach = std::max(reach, target);
          __builtin_prefetch(lines + target / kLineWords);
          *targets_end++ = {value, target};
        } else if (target < Positions::kForeign) [[unlikely]] {
          find_large(words_at(value));
        }
      }
    }
    line.live = live;
    line.reach = std::max<Word>(line.reach, reach / kLineWords);
    targets_end_ = targets_end;
    marks_.live_bytes += live_words * sizeof(Word);
    return others;
  }

  Marks& marks_;
  // The lines of this round and of the next. A line is queued as the address of one of its objects.
  Buffer<Word> scanning_;
  Buffer<Word> found_;
  Buffer<Word*> found_large_;
  // What small records point to in other lines waits here, while those lines are fetched.
  std::array<Target, kTargetsAtOnce + kMostPointers> targets_;
  Target* targets_end_ = targets_.data();
};

}  // namespace

void Marks::mark(const OldSpace& old, const LargeSpace& large, Region young) {
  number_words(old, large, young);
  const Word line_count = areas.back().end_line;
  if (line_count > lines.capacity() || lines.capacity() > 8 * line_count + 64 * kKiB) {
    lines.release();
    lines.reserve(line_count + line_count / 2);
    prefer_huge_pages({address_of(lines.begin()), line_count * sizeof(Line)});
  }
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
