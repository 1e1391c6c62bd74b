// What the first half of a major collection finds: which words of the heap are live.
//
// The words of the old space's chunks, oldest first, and then those of the nursery are numbered in
// one sequence. A word's number is its position, and 64 positions make a line.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "runtime/gc/large_space.h"
#include "runtime/gc/old_space.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

inline constexpr Word kLineWords = 64;
inline constexpr Word kLineBytes = kLineWords * sizeof(Word);

// It describes the live objects that begin in a line, which stay together when they move.
struct Line {
  Word live;  // A bit for each word that the objects have in the line.
  union {
    Word unscanned;    // While marking: a bit for each object that has only been found.
    Word destination;  // While compacting: where the first object goes.
  };
  std::uint32_t overhang;  // How many words the last object has past the end of the line.
  std::uint32_t reach;     // The objects point to no later line than this one or their own.
};

// The bits of an object of this many words that begins at bit `first` of its line.
constexpr Word object_bits(Word first, Word words) {
  return (words < kLineWords ? (Word{1} << words) - 1 : ~Word{0}) << first;
}

// How many lines ahead of their use the passes fetch objects.
inline constexpr Word kLinesPrefetched = 8;

// Fetches the cache lines of the words whose bits are set, in the line that begins at `start`.
[[gnu::always_inline]] inline void prefetch_words(const Word* start, Word bits) {
  constexpr Word kCacheLineWords = 8;
  while (bits != 0) {
    const Word first = std::countr_zero(bits);
    __builtin_prefetch(start + first);
    __builtin_prefetch(start + first + 3);  // An object may cross into the next.
    bits &= ~object_bits(first & ~(kCacheLineWords - 1), kCacheLineWords);
  }
}

// Turns a slot's value into a position. A loop that stores to memory does well to keep a copy.
struct Positions {
  // Every position is less than this. From here on, the value is a large object or no heap object.
  static constexpr Word kLarge = Word{1} << 62U;
  static constexpr Word kForeign = Word{1} << 63U;
  static constexpr Word kChunkWords = OldSpace::kChunkSize / sizeof(Word);

  // The rotations divide by the size of a word, and make an odd value huge.
  Word of(Word value) const {
    const Word young = std::rotr(value - young_begin, 3);
    if (young < young_words) return first_young + young;
    const Word old = std::rotr(value - old_begin, 3);
    if (old >= old_words) return kForeign;
    return chunk_firsts[old / kChunkWords] + old % kChunkWords;
  }

  Word young_begin;
  Word young_words;
  Word first_young;
  // These span the old generation, which may have other memory between its parts.
  Word old_begin;
  Word old_words;
  const Word* chunk_firsts;  // For each stretch of a chunk's size: a position, kLarge or kForeign.
};

class Marks {
 public:
  // A chunk's part that is in use, or the nursery's.
  struct Area {
    Region region;
    Word first_line;
    Word end_line;

    Word address_of_line(Word line) const {
      return region.begin + (line - first_line) * kLineBytes;
    }
  };

  // Marks all that is reachable, large objects too. It changes no object and no root.
  void mark(const OldSpace& old, const LargeSpace& large, Region young);
  // Frees the tables, which are otherwise kept for the next collection.
  void release();

  // Whether a slot's value is anything but an object that has died.
  bool survives(Word value) const;

  Buffer<Area> areas;  // In order of position, so the nursery is last.
  Buffer<Line> lines;
  Positions positions{};
  Buffer<Word*> weak_pointers;  // The live ones.
  Word live_bytes = 0;          // In small objects.

 private:
  void number_words(const OldSpace& old, const LargeSpace& large, Region young);

  Buffer<Word> chunk_firsts_;
};

}  // namespace simile::runtime
