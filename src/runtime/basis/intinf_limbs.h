// An IntInf seen as a sign and limbs, for the runtime's code that reads or makes one.
#pragma once

#include <gmp.h>

#include <cstdint>
#include <type_traits>

#include "runtime/gc/heap.h"
#include "runtime/gc/layout.h"

namespace simile::runtime {

static_assert(std::is_same_v<mp_limb_t, Word>);

inline constexpr Word kFirstLimb = 2;  // In words: the header and the sign come before it.

// An IntInf of either form. A collection invalidates it, unless that happens in a call of
// allocate_limbs that it is given to.
class Operand {
 public:
  explicit Operand(Word value) : value_(value) {
    if (value % 2 == 0) {
      negative = words_at(value)[1] != 0;
      size = static_cast<mp_size_t>(length_of(*words_at(value)) - 1);
    } else {
      const auto n = static_cast<Word>(static_cast<std::int64_t>(value) >> 1);
      negative = static_cast<std::int64_t>(n) < 0;
      small_ = negative ? -n : n;
      size = n != 0 ? 1 : 0;
    }
  }

  Word& value() { return value_; }
  const Word* limbs() const { return value_ % 2 == 0 ? words_at(value_) + kFirstLimb : &small_; }
  Word bit_length() const { return size == 0 ? 0 : mpn_sizeinbase(limbs(), size, 2); }

  bool negative;
  mp_size_t size;  // 0 for zero.

 private:
  Word value_;
  Word small_ = 0;
};

constexpr Word small_intinf(std::int64_t n) { return 2 * static_cast<Word>(n) + 1; }

constexpr Word intinf_header(Word limbs) {
  return abi::sequence_header(0, sizeof(Word), 1 + limbs);
}

// Ends the program unless an IntInf can be this long.
void check_limb_count(Word count);

// Makes room for a result. Pass that to finish_limbs before allocating anything else.
inline Word* allocate_limbs(Word count) { return heap.allocate(intinf_header(count)) + kFirstLimb; }

// Likewise, and keeps the operands valid if it collects.
inline Word* allocate_limbs(Word count, Operand& a, Operand& b) {
  if (count < Heap::kLargeObjectBytes / sizeof(Word) / 2 && !heap.is_nursery_full()) [[likely]] {
    return allocate_limbs(count);
  }
  check_limb_count(count);
  const Root first(a.value());
  const Root second(b.value());
  return allocate_limbs(count);
}

inline Word* allocate_limbs(Word count, Operand& a) { return allocate_limbs(count, a, a); }

// Normalises the result in the first `count` limbs, and frees the room that it does not need.
inline Word finish_limbs(Word* limbs, Word count, bool negative) {
  Word* object = limbs - kFirstLimb;
  while (count != 0 && limbs[count - 1] == 0) --count;
  const Word lowest = count == 0 ? 0 : limbs[0];
  if (count <= 1 && lowest < (Word{1} << 62U) + (negative ? 1 : 0)) {
    Heap::shrink_newest(object, abi::sequence_header(0, sizeof(Word), 0));
    return small_intinf(static_cast<std::int64_t>(negative ? -lowest : lowest));
  }
  Heap::shrink_newest(object, intinf_header(count));
  object[1] = negative ? 1 : 0;
  return address_of(object);
}

// The IntInf with these limbs, which lie outside the ML heap.
Word make_intinf(const Word* limbs, Word count, bool negative);

}  // namespace simile::runtime
