// The compiler's `new`, which suits `malloc` to large programs. Passes make and drop millions of
// small arrays, so freed blocks wait in lists by size; and large arrays ask for huge pages. Without
// these, about half of the time that such a program takes to compile goes to `malloc` and faults.
#include <sys/mman.h>

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20U;

void* advised(void* memory, std::size_t size) {
  if (memory == nullptr) throw std::bad_alloc();
  if (size < 2 * kHugePage) return memory;
  const std::size_t lead = -reinterpret_cast<std::uintptr_t>(memory) % kHugePage;
  madvise(static_cast<char*>(memory) + lead, (size - lead) / kHugePage * kHugePage, MADV_HUGEPAGE);
  return memory;
}

constexpr std::size_t kLargestKept = 16384;
constexpr std::size_t kMostBytesKept = 262144;  // Of each size.

struct Kept {
  Kept* next;
};
struct KeptList {
  Kept* first;
  std::size_t bytes;
};
struct SizeClass {
  std::size_t index;
  std::size_t size;
};

// There are four sizes between powers of two. Each leaves room for `malloc`'s own word.
constexpr SizeClass class_of(std::size_t size) {
  const std::size_t last = size + sizeof(void*) - 1;
  const std::size_t shift = std::bit_width(last | 127U) - 3;
  const std::size_t step = (last | (size <= sizeof(void*) ? 16U : 0U)) >> shift;
  return {4 * (shift - 4) + step, ((step + 1) << shift) - sizeof(void*)};
}

thread_local constinit std::array<KeptList, class_of(kLargestKept).index + 1> kept{};

}  // namespace

void* operator new(std::size_t size) {
  if (size > kLargestKept) return advised(std::malloc(size), size);
  const SizeClass sized = class_of(size);
  KeptList& list = kept[sized.index];
  Kept* const block = list.first;
  if (block == nullptr) return advised(std::malloc(sized.size), size);
  list = {block->next, list.bytes - sized.size};
  return block;
}

void operator delete(void* memory, std::size_t size) noexcept {
  if (size > kLargestKept || memory == nullptr) return std::free(memory);
  const SizeClass sized = class_of(size);
  KeptList& list = kept[sized.index];
  if (list.bytes > kMostBytesKept) return std::free(memory);
  list = {new (memory) Kept{list.first}, list.bytes + sized.size};
}

void operator delete(void* memory) noexcept { std::free(memory); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return advised(std::aligned_alloc(static_cast<std::size_t>(alignment), size), size);
}
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}
