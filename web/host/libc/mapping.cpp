// Anonymous memory. Emscripten's mmap clears every byte, and cannot unmap a part. This one takes
// new addresses from sbrk, whose pages cost nothing until they are touched.
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <map>

namespace {

constexpr std::size_t kPage = 65536;

std::map<char*, std::size_t> unmapped;  // The sizes of ranges that can be used again.

std::size_t whole_pages(std::size_t size) { return (size + kPage - 1) / kPage * kPage; }

// A page that was never written is left untouched.
void clear(char* begin, std::size_t size) {
  constexpr std::size_t kBlock = 4096;
  for (char* block = begin; block != begin + size; block += kBlock) {
    if (block[0] != 0 || std::memcmp(block, block + 1, kBlock - 1) != 0)
      std::memset(block, 0, kBlock);
  }
}

}  // namespace

extern "C" {

void* __wrap_mmap(void* address, std::size_t size, int /*access*/, int flags, int, off_t) {
  if ((flags & MAP_FIXED) != 0) {
    clear(static_cast<char*>(address), size);
    return address;
  }
  size = whole_pages(size);
  for (const auto [begin, room] : unmapped) {
    if (room < size) continue;
    unmapped.erase(begin);
    if (room > size) unmapped.emplace(begin + size, room - size);
    clear(begin, size);
    return begin;
  }
  const auto top = reinterpret_cast<std::size_t>(sbrk(0));
  if (sbrk(whole_pages(top) - top + size) == MAP_FAILED) return MAP_FAILED;
  return reinterpret_cast<void*>(whole_pages(top));
}

int __wrap_munmap(void* address, std::size_t size) {
  auto range = unmapped.emplace(static_cast<char*>(address), whole_pages(size)).first;
  if (range != unmapped.begin()) --range;
  for (int neighbours = 2; neighbours > 0 && std::next(range) != unmapped.end(); --neighbours) {
    const auto next = std::next(range);
    if (range->first + range->second == next->first) {
      range->second += next->second;
      unmapped.erase(next);
    } else {
      range = next;
    }
  }
  return 0;
}

int __wrap_madvise(void* address, std::size_t size, int advice) {
  if (advice == MADV_DONTNEED) clear(static_cast<char*>(address), size);
  return 0;
}
}
