// A second, writable view of the code would save system calls, but a forked child would share it.
#include "back/link/live_image.h"

#include <sys/mman.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace simile::link {
namespace {

using abi::Word;

constexpr Word kGrowth = 256 * kPageSize;
constexpr int kWritable = PROT_READ | PROT_WRITE;
constexpr int kExecutable = PROT_READ | PROT_EXEC;

constexpr Word round_up(Word address, Word unit) { return (address + unit - 1) / unit * unit; }

void check(bool succeeded) {
  if (succeeded) return;
  throw std::system_error(errno, std::generic_category(), "cannot load the program");
}

void map(Word address, Word size, int protection) {
  check(mmap(reinterpret_cast<void*>(address), size, protection,
             MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE | MAP_NORESERVE, -1,
             0) != MAP_FAILED);
}

void grow(Word& end, Word needed, int protection) {
  if (needed <= end) return;
  map(end, round_up(needed, kGrowth) - end, protection);
  end = round_up(needed, kGrowth);
}

void protect(Word begin, Word end, int protection) {
  check(mprotect(reinterpret_cast<void*>(begin), end - begin, protection) == 0);
}

}  // namespace

void LiveImage::reserve(Word address, Word size) { map(address, size, kWritable); }

void LiveImage::write(Word address, std::span<const std::uint8_t> bytes) {
  if (bytes.empty()) return;
  const Word end = address + bytes.size();
  if (address >= abi::kDataBegin) {
    grow(data_end_, end, kWritable);
  } else {
    grow(code_end_, end, kExecutable);
    unseal({address / kPageSize * kPageSize, round_up(end, kPageSize)});
  }
  std::ranges::copy(bytes, reinterpret_cast<std::uint8_t*>(address));
}

void LiveImage::unseal(Pages pages) {
  const auto covers = [&](Pages open) {
    return open.begin <= pages.begin && pages.end <= open.end;
  };
  if (std::ranges::any_of(unsealed_, covers)) return;
  protect(pages.begin, pages.end, kWritable);
  unsealed_.push_back(pages);
}

void LiveImage::seal() {
  for (const Pages pages : unsealed_) protect(pages.begin, pages.end, kExecutable);
  unsealed_.clear();
}

}  // namespace simile::link
