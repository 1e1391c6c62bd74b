#include "runtime/os/memory.h"

#include <sys/mman.h>

#include <cerrno>
#include <cstring>

#include "runtime/control/failure.h"

namespace simile::runtime {
namespace {

void* map(Region region, int flags) {
  return mmap(words_at(region.begin), region.size, PROT_READ | PROT_WRITE,
              MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | flags, -1, 0);
}

}  // namespace

Region reserve(Word size, const char* setting) {
  void* begin = map({0, size + kHugePage}, 0);
  if (begin == MAP_FAILED) {
    fail("cannot reserve %lu MiB of addresses: %s\nhint: lower %s", size / kMiB,
         std::strerror(errno), setting);
  }
  return {round_up(address_of(begin), kHugePage), size};
}

void reserve_exactly(Region region) {
  if (map(region, MAP_FIXED_NOREPLACE) == MAP_FAILED) {
    fail("cannot reserve the heap's addresses at %#lx: %s", region.begin, std::strerror(errno));
  }
}

void unreserve(Region region) { munmap(words_at(region.begin), region.size); }

void prefer_huge_pages(Region region) {
  madvise(words_at(region.begin), region.size, MADV_HUGEPAGE);
}

void release(Region region) {
  const Word begin = round_up(region.begin, kHugePage);
  const Word end = region.end() / kHugePage * kHugePage;
  if (begin < end) madvise(words_at(begin), end - begin, MADV_DONTNEED);
}

void* reallocate(void* block, std::size_t bytes) {
  void* result = std::realloc(block, bytes);
  if (result == nullptr) fail("out of memory: the system has no more for the heap");
  return result;
}

}  // namespace simile::runtime
