#include "runtime/basis/compare.h"

#include <algorithm>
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

}  // namespace

std::int64_t simile_compare_text(Word a, Word b) {
  const Word* x = words_at(a);
  const Word* y = words_at(b);
  const Word count = std::min(length_of(*x), length_of(*y));
  int result = 0;
  switch (element_bytes(*x)) {
    case 1: result = order(std::memcmp(x + 1, y + 1, count), 0); break;
    case 2: result = compare_elements<std::uint16_t>(x + 1, y + 1, count); break;
    default: result = compare_elements<std::uint32_t>(x + 1, y + 1, count);
  }
  return result != 0 ? result : order(length_of(*x), length_of(*y));
}

}  // namespace simile::runtime
