// An object's new address is its line's destination plus the live words before it in the line. So
// it is known without reading the object, and one pass both moves objects and updates their slots
// (Kermany and Petrank, "The Compressor", 2006).
#include "runtime/gc/compact.h"

#include <array>
#include <bit>
#include <cstring>

#include "runtime/gc/heap.h"
#include "runtime/gc/layout.h"
#include "runtime/gc/slots.h"

namespace simile::runtime {
namespace {

// Not every x86-64 has an instruction for this, and there std::popcount is a call.
constexpr Word count_bits(Word bits) {
  bits -= (bits >> 1U) & 0x5555'5555'5555'5555U;
  bits = (bits & 0x3333'3333'3333'3333U) + ((bits >> 2U) & 0x3333'3333'3333'3333U);
  return (((bits + (bits >> 4U)) & 0x0F0F'0F0F'0F0F'0F0FU) * 0x0101'0101'0101'0101U) >> 56U;
}

Word bytes_in(const Line& line) { return (count_bits(line.live) + line.overhang) * sizeof(Word); }

// Gives a slot's new value. It must be applied to each slot once only.
struct Relocation {
  [[gnu::always_inline]] Word operator()(Word value) const {
    const Word position = positions.of(value);
    if (position < first_moved || position >= Positions::kLarge) return value;
    const Line& line = lines[position / kLineWords];
    const Word before = line.live & ((Word{1} << position % kLineWords) - 1);
    return line.destination + count_bits(before) * sizeof(Word);
  }

  Positions positions;
  const Line* lines;
  Word first_moved;  // A position.
};

[[gnu::noinline]] void relocate_slots(Word* object, const Relocation& shared) {
  const Relocation relocate = shared;
  for_each_slot(object, *object, [&](Word* slot) { *slot = relocate(*slot); });
}

// Moves an object down or leaves it in place, updates its slots, and returns its size in words.
[[gnu::always_inline]] inline Word slide(Word* from, Word* to, const Relocation& relocate,
                                         const Relocation& shared) {
  const Word header = *from;
  if (!is_small_record(header)) [[unlikely]] {
    if (to != from) std::memmove(to, from, object_bytes(header));
    if (has_pointers(header)) relocate_slots(to, shared);
    return object_words(header);
  }
  const Word words = small_record_words(header);
  *to = header;
  Word i = 1;
  for (; i <= small_record_pointers(header); ++i) to[i] = relocate(from[i]);
  for (; i < words; ++i) {
    to[i] = from[i];
    asm volatile("");  // Keeps this from becoming a call of memmove.
  }
  return words;
}

[[gnu::always_inline]] inline void slide_line(const Marks::Area& area, Word index,
                                              const Relocation& relocate,
                                              const Relocation& shared) {
  const Line& line = relocate.lines[index];
  const bool stays = index * kLineWords < relocate.first_moved;
  Word* const start = words_at(area.address_of_line(index));
  Word* to = words_at(line.destination);
  for (Word rest = line.live; rest != 0;) {
    const Word first = std::countr_zero(rest);
    if (stays) to = start + first;
    const Word words = slide(start + first, to, relocate, shared);
    to += words;
    rest &= ~object_bits(first, words);
  }
}

class Compactor {
 public:
  Compactor(Marks& marks, OldSpace& old, Compaction how)
      : marks_(marks), old_(old), how_(how), chunk_count_(old.chunks.size()) {}

  Word run(const LargeSpace& large) {
    old_.chunks.clear();
    if (!how_.evacuates) keep_oldest();
    const Word moved = choose_destinations();
    const Relocation relocate{marks_.positions, marks_.lines.begin(), first_moved_ * kLineWords};
    update_outside(large, relocate);
    for (const Marks::Area& area : marks_.areas) slide_area(area, relocate);
    while (next_chunk_ < chunk_count_) free_next_chunk();
    if (how_.poisons) poison_ends();
    return moved;
  }

 private:
  void reuse_next_chunk() { old_.chunks.push({marks_.areas[next_chunk_++].region.begin, 0}); }

  void free_next_chunk() {
    const Region chunk = marks_.areas[next_chunk_++].region;
    if (how_.poisons) poison(chunk);
    old_.free_chunk(chunk);
  }

  // Sets `first_moved_`. A chunk with nothing live is freed, and so counts as no hole.
  void keep_oldest() {
    Word holes = 0;
    Word dead_end = 0;  // The bytes after the last object that has been kept, in its chunk.
    for (std::size_t chunk = 0; chunk < chunk_count_; ++chunk) {
      const Marks::Area area = marks_.areas[chunk];
      Word kept_end = area.region.begin;
      for (; first_moved_ < area.end_line; ++first_moved_) {
        const Line& line = marks_.lines[first_moved_];
        if (line.live == 0) continue;
        const Word end = area.address_of_line(first_moved_) +
                         (std::bit_width(line.live) + line.overhang) * sizeof(Word);
        const bool is_first = next_chunk_ <= chunk;
        holes += end - kept_end - bytes_in(line) + (is_first ? dead_end : 0);
        if (holes > how_.tolerated_holes) return;
        if (is_first) {
          while (next_chunk_ < chunk) free_next_chunk();
          reuse_next_chunk();
        }
        kept_end = end;
        dead_end = OldSpace::kChunkCapacity - (end - area.region.begin);
        old_.chunks.back().size = end - area.region.begin;
      }
    }
  }

  // Chunks are refilled in their order, so no object overwrites one that has yet to move.
  Word choose_destinations() {
    Word moved = 0;
    for (Word index = first_moved_; index < marks_.lines.size(); ++index) {
      Line& line = marks_.lines[index];
      if (line.live == 0) continue;
      const Word bytes = bytes_in(line);
      if (old_.chunks.empty() || old_.chunks.back().size + bytes > OldSpace::kChunkCapacity) {
        if (next_chunk_ < chunk_count_ && !how_.evacuates) {
          reuse_next_chunk();
        } else {
          old_.add_chunk();
        }
      }
      line.destination = old_.chunks.back().end();
      old_.chunks.back().size += bytes;
      moved += bytes;
    }
    return moved;
  }

  // Updates every pointer but the ordinary slots of small objects.
  void update_outside(const LargeSpace& large, const Relocation& relocate) {
    heap.for_each_root([&](Word* slot) { *slot = relocate(*slot); });
    const auto survivor = [&](Word value) { return marks_.survives(value) ? relocate(value) : 0; };
    for (Word* weak : marks_.weak_pointers) weak[1] = survivor(weak[1]);
    heap.caught = survivor(heap.caught);
    heap.finalizers.update_keys(survivor);
    large.for_each_object([&](Word* object) {
      if (LargeSpace::is_marked(object)) relocate_slots(object, relocate);
    });
  }

  [[gnu::noinline]] void slide_area(const Marks::Area area, const Relocation& shared) const {
    const Relocation relocate = shared;  // No store can alias a local copy.
    const Word first_moved = first_moved_;
    // A line is fetched some lines before its turn, since live objects may be far apart.
    std::array<Word, kLinesPrefetched> waiting;
    Word count = 0;
    for (Word index = area.first_line; index < area.end_line; ++index) {
      const Line& line = relocate.lines[index];
      if (line.live == 0 || (index < first_moved && line.reach < first_moved)) continue;
      prefetch_words(words_at(area.address_of_line(index)), line.live);
      Word& oldest = waiting[count % kLinesPrefetched];
      if (count++ >= kLinesPrefetched) slide_line(area, oldest, relocate, shared);
      oldest = index;
    }
    for (Word i = left_of(count, kLinesPrefetched); i < count; ++i) {
      slide_line(area, waiting[i % kLinesPrefetched], relocate, shared);
    }
  }

  // Poisons what is no longer used of the chunks that are still in use.
  void poison_ends() const {
    const Marks::Area* before = marks_.areas.begin();
    const Marks::Area* const end = before + chunk_count_;
    for (const Region chunk : old_.chunks) {
      while (before != end && before->region.begin != chunk.begin) ++before;
      if (before != end) poison(Region::between(chunk.end(), before->region.end()));
    }
  }

  Marks& marks_;
  OldSpace& old_;
  Compaction how_;
  std::size_t chunk_count_;     // The first so many of the areas are chunks.
  std::size_t next_chunk_ = 0;  // The first of them that has been neither reused nor freed.
  Word first_moved_ = 0;        // The objects of earlier lines stay.
};

}  // namespace

Word compact(Marks& marks, OldSpace& old, const LargeSpace& large, Compaction how) {
  return Compactor(marks, old, how).run(large);
}

}  // namespace simile::runtime
