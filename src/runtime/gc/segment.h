// A Stack object: a copy of some adjacent frames, and a link to the segment that holds the older
// ones. Segments never change once they are linked, so any number of continuations can share them.
#pragma once

#include <cstring>

#include "runtime/gc/layout.h"

namespace simile::runtime {

// Copies frames to or from a segment, and perhaps a few words after them.
inline void copy_frames(Word* to, const Word* from, Word words) {
  if (words <= 16) return copy_small(to, from, words);
  asm("" : "+r"(words));  // GCC would copy a size that it knows to be small with a slow `rep movs`.
  std::memcpy(to, from, words * sizeof(Word));
}

struct Segment {
  Word header;
  Word older;  // The next segment, or 0 at the bottom of the stack.
  // The segment whose frames hold the record at `handler`, so that a raise can skip those between.
  // It is set only in a segment that can be another's `older`.
  Word catcher;
  Word handler;  // What State::handler is when these frames are the newest.
  Word place;    // Where the frames came from. They go back there, so their handlers stay linked.

  static constexpr Word kFixedWords = 4;

  static Segment& at(Word address) { return *reinterpret_cast<Segment*>(address); }
  static constexpr Word header_for(Word words) {
    return opaque_header(ObjectKind::Stack, kFixedWords + words);
  }

  // The frames start with the newest return address.
  Word* frames() { return reinterpret_cast<Word*>(this + 1); }
  Word words() const { return length_of(header) - kFixedWords; }
  bool holds_handler() const { return handler - place < words() * sizeof(Word); }
};
static_assert(sizeof(Segment) == (1 + Segment::kFixedWords) * sizeof(Word));

}  // namespace simile::runtime
