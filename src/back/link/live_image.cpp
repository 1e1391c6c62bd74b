// A second, writable view of the code would save system calls, but a forked child would share it.
#include "back/link/live_image.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "back/link/image.h"

namespace simile::link {
namespace {

constexpr int kWritable = PROT_READ | PROT_WRITE;

void check(bool succeeded) {
  if (succeeded) return;
  throw std::system_error(errno, std::generic_category(), "cannot load the program");
}

}  // namespace

LiveImage::LiveImage(std::uint64_t size, std::uint32_t most_code)
    : page_size_(static_cast<Offset>(sysconf(_SC_PAGESIZE))) {
  const auto share = [&](std::uint64_t bytes) {
    return static_cast<Offset>(lir::round_up(bytes, kLargestPage));
  };
  const Offset code = -share(std::min<std::uint64_t>(size / 2, most_code));
  const Offset roots = code - share(size / 32);
  layout_ = {roots - share(size / 32), roots, code, code, 0, share(size / 16 * 7)};
  void* const memory = mmap(nullptr, layout_.data_end - layout_.numbers, PROT_NONE,
                            MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  check(memory != MAP_FAILED);
  base_ = static_cast<std::uint8_t*>(memory) - layout_.numbers;
  numbers_end_ = layout_.numbers;
  roots_end_ = layout_.roots;
}

void LiveImage::extend_globals(Offset numbers_end, Offset roots_end) {
  extend(numbers_end_, numbers_end);
  extend(roots_end_, roots_end);
}

std::uint8_t* LiveImage::open(Offset offset, std::size_t size) {
  const Range range{offset, offset + static_cast<Offset>(size)};
  if (offset >= 0) {
    extend(data_end_, range.end);
    return at(offset);
  }
  written_.push_back(range);
  const Range pages = pages_of(range);
  const auto covers = [&](Range open) {
    return open.begin <= pages.begin && pages.end <= open.end;
  };
  if (std::ranges::none_of(unsealed_, covers)) {
    protect(pages, kWritable);
    unsealed_.push_back(pages);
  }
  return at(offset);
}

// Some processors fetch instructions through a cache that stores do not reach.
void LiveImage::seal() {
  for (const Range range : written_) {
    __builtin___clear_cache(reinterpret_cast<char*>(at(range.begin)),
                            reinterpret_cast<char*>(at(range.end)));
  }
  for (const Range pages : unsealed_) protect(pages, PROT_READ | PROT_EXEC);
  written_.clear();
  unsealed_.clear();
}

LiveImage::Range LiveImage::pages_of(Range range) const {
  return {range.begin & -page_size_, (range.end + page_size_ - 1) & -page_size_};
}

void LiveImage::protect(Range pages, int protection) const {
  check(mprotect(at(pages.begin), pages.end - pages.begin, protection) == 0);
}

void LiveImage::extend(Offset& usable_end, Offset needed_end) {
  if (needed_end <= usable_end) return;
  const Offset end = (needed_end + kLargestPage - 1) & -kLargestPage;
  protect({std::exchange(usable_end, end), end}, kWritable);
}

}  // namespace simile::link
