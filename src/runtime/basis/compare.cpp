#include "runtime/basis/compare.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "runtime/gc/layout.h"
#include "runtime/os/memory.h"

namespace simile::runtime {
namespace {

template <class T>
int order(T a, T b) {
  return static_cast<int>(a > b) - static_cast<int>(a < b);
}

template <class Element>
int compare_elements(const void* a, const void* b, Word count) {
  const auto* first = static_cast<const Element*>(a);
  const auto [x, y] = std::mismatch(first, first + count, static_cast<const Element*>(b));
  return x == first + count ? 0 : order(*x, *y);
}

// Most texts differ early, and objects end on whole words, so the first words are compared here.
int compare_bytes(const Word* a, const Word* b, Word count) {
  constexpr Word kMostInLine = 4 * sizeof(Word);
  for (Word at = 0; at < count; at += sizeof(Word), ++a, ++b) {
    if (at == kMostInLine) return order(std::memcmp(a, b, count - at), 0);
    if (*a == *b) continue;
    const unsigned shift = std::countr_zero(*a ^ *b) & ~7U;
    if (at + shift / 8 >= count) return 0;
    return static_cast<std::uint8_t>(*a >> shift) < static_cast<std::uint8_t>(*b >> shift) ? -1 : 1;
  }
  return 0;
}

}  // namespace

std::int64_t simile_compare_text(Word a, Word b) {
  const Word* x = words_at(a);
  const Word* y = words_at(b);
  const Word count = std::min(length_of(*x), length_of(*y));
  int result = 0;
  switch (element_bytes(*x)) {
    case 1: result = compare_bytes(x + 1, y + 1, count); break;
    case 2: result = compare_elements<std::uint16_t>(x + 1, y + 1, count); break;
    default: result = compare_elements<std::uint32_t>(x + 1, y + 1, count);
  }
  return result != 0 ? result : order(length_of(*x), length_of(*y));
}

}  // namespace simile::runtime
