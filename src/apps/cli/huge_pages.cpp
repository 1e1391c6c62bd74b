// Asks for huge pages behind the compiler's large arrays. Without them, a third of the time that a
// large program takes to compile goes to page faults.
#include <sys/mman.h>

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

}  // namespace

void* operator new(std::size_t size) { return advised(std::malloc(size), size); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return advised(std::aligned_alloc(static_cast<std::size_t>(alignment), size), size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}
