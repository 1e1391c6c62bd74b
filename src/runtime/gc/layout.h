// Reads the objects that abi/object.h describes.
// The runtime's own kinds keep the number of words after the header in bits 32-63. A Stack is a
// Segment (segment.h). A Weak holds its target, or 0 once that has died, and then whether the
// target was the immediate 0 to begin with.
#pragma once

#include <bit>
#include <cstring>

#include "abi/machine.h"
#include "abi/object.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

using abi::ObjectKind;

inline abi::State* current_state = nullptr;
inline abi::State& state() { return *current_state; }

// The addresses of young objects. A loop that stores to memory does well to keep a copy.
class YoungRange {
 public:
  explicit YoungRange(const abi::State& of) : begin_(address_of(&of)), half_(of.young_bytes / 2) {}

  // The rotation makes an odd value huge.
  bool contains(Word value) const { return std::rotr(value - begin_, 1) < half_; }

 private:
  Word begin_;
  Word half_;
};

// Whether it is the address of an object in the nursery, or of a word in one.
inline bool is_young(Word value) { return YoungRange(state()).contains(value); }

constexpr ObjectKind kind_of(Word header) { return static_cast<ObjectKind>((header >> 1U) & 7U); }
constexpr Word length_of(Word header) { return header >> 32U; }
constexpr Word element_pointers(Word header) { return (header >> 4U) & 0xFFFU; }
constexpr Word element_bytes(Word header) { return (header >> 16U) & 0xFFFFU; }

constexpr Word opaque_header(ObjectKind kind, Word words) {
  return abi::kind_bits(kind) | (words << 32U);
}

// Whether it is a record with fewer than 64 pointers and 64 raw words, as nearly every object is.
constexpr bool is_small_record(Word header) { return (header & 0xFFFF'FFFF'0000'000EU) == 0; }
constexpr Word small_record_pointers(Word header) { return (header >> 4U) & 63U; }
constexpr Word small_record_raw_words(Word header) { return (header >> 10U) & 63U; }
constexpr Word small_record_words(Word header) {
  return 1 + small_record_pointers(header) + small_record_raw_words(header);
}

constexpr Word record_pointers(Word header) {
  return small_record_pointers(header) | (((header >> 32U) & 0xFFFFU) << 6U);
}
constexpr Word record_raw_words(Word header) {
  return small_record_raw_words(header) | ((header >> 48U) << 6U);
}

// The size of an object, including its header.
[[gnu::always_inline]] constexpr Word object_words(Word header) {
  if (kind_of(header) == ObjectKind::Record) {
    return 1 + record_pointers(header) + record_raw_words(header);
  }
  if (kind_of(header) == ObjectKind::Sequence) {
    return 1 + (length_of(header) * element_bytes(header) + sizeof(Word) - 1) / sizeof(Word);
  }
  return 1 + length_of(header);
}

constexpr Word object_bytes(Word header) { return object_words(header) * sizeof(Word); }

constexpr bool has_pointers(Word header) {
  if (kind_of(header) == ObjectKind::Record) return record_pointers(header) != 0;
  return kind_of(header) != ObjectKind::Sequence || element_pointers(header) != 0;
}

// Copies whole groups of four words. The nursery, the chunks of the old generation and the ML stack
// all have room for the three words too many.
inline void copy_small(Word* to, const Word* from, Word words) {
  constexpr Word kGroup = 4;
  std::memcpy(to, from, kGroup * sizeof(Word));
  for (Word i = kGroup; i < words; i += kGroup) {
    std::memcpy(to + i, from + i, kGroup * sizeof(Word));
    asm volatile("");  // Keeps this from becoming a call of memcpy.
  }
}

// Calls `visit(Word* slot)` on the pointers in `count` elements of a sequence, from `first` on.
template <class Visit>
void for_each_element_slot(Word header, Word* first, Word count, Visit&& visit) {
  const Word pointers = element_pointers(header);
  if (pointers == 0) return;
  const Word stride = element_bytes(header) / sizeof(Word);
  Word* const end = first + count * stride;
  if (pointers == stride) {
    for (Word* slot = first; slot != end; ++slot) visit(slot);
    return;
  }
  for (Word* element = first; element != end; element += stride) {
    for (Word i = 0; i < pointers; ++i) visit(element + i);
  }
}

}  // namespace simile::runtime
