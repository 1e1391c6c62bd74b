#include "runtime/os/memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

#include "runtime/control/failure.h"
#include "runtime/os/limits.h"

namespace simile::runtime {
namespace {

constexpr int kWritable = PROT_READ | PROT_WRITE;

void* map(Region region, int protection, int flags) {
  return mmap(words_at(region.begin), region.size, protection,
              MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | flags, -1, 0);
}

}  // namespace

Word page_size() { return getpagesize(); }

Word affordable_reservation(Word wanted) {
  const Word share = std::min(addresses_left(), writable_left()) / 8;
  return std::min(wanted, std::max(round_down(share, kMiB), kMiB));
}

// It takes the highest aligned part, which then tends to adjoin the previous reservation.
std::optional<Region> reserve_addresses(Word size) {
  size = round_up(size, page_size());
  void* const mapped = map({0, size + kHugePage}, PROT_NONE, 0);
  if (mapped == MAP_FAILED) return std::nullopt;
  const Region whole{address_of(mapped), size + kHugePage};
  const Region part{round_down(whole.end() - size, kHugePage), size};
  unreserve(Region::between(whole.begin, part.begin));
  unreserve(Region::between(part.end(), whole.end()));
  return part;
}

bool commit(Region region) { return mprotect(words_at(region.begin), region.size, kWritable) == 0; }

void decommit(Region region) {
  if (region.size != 0) map(region, PROT_NONE, MAP_FIXED);
}

void unreserve(Region region) {
  if (region.size != 0) munmap(words_at(region.begin), region.size);
}

void prefer_huge_pages(Region region) {
  const Region pages = region.aligned_part(kHugePage);
  if (pages.size != 0) madvise(words_at(pages.begin), pages.size, MADV_HUGEPAGE);
}

void release(Region region) {
  const Region pages = region.aligned_part(page_size());
  if (pages.size != 0) madvise(words_at(pages.begin), pages.size, MADV_DONTNEED);
}

void fail_for_lack_of_memory() { fail("out of memory: the system has no more for the heap"); }

void* reallocate(void* block, std::size_t bytes) {
  void* result = std::realloc(block, bytes);
  if (result == nullptr) fail_for_lack_of_memory();
  return result;
}

}  // namespace simile::runtime
