// Memory from the system: ranges of addresses, and growable arrays outside the ML heap.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <utility>

#include "abi/object.h"

namespace simile::runtime {

using abi::Word;

inline constexpr Word kKiB = 1024;
inline constexpr Word kMiB = 1024 * kKiB;
inline constexpr Word kGiB = 1024 * kMiB;
inline constexpr Word kHugePage = 2 * kMiB;

constexpr Word round_up(Word n, Word unit) { return (n + unit - 1) / unit * unit; }
constexpr Word round_down(Word n, Word unit) { return n / unit * unit; }
// What remains of `total` once `used` is taken from it, or 0.
constexpr Word left_of(Word total, Word used) { return total - std::min(total, used); }

inline Word address_of(const void* pointer) { return reinterpret_cast<Word>(pointer); }
inline Word* words_at(Word address) { return reinterpret_cast<Word*>(address); }
inline char* bytes_at(Word address) { return reinterpret_cast<char*>(address); }

// A range of addresses.
struct Region {
  Word begin = 0;
  Word size = 0;

  constexpr Word end() const { return begin + size; }
  bool contains(Word address) const { return address - begin < size; }
  Region from(Word offset) const { return {begin + offset, size - offset}; }

  static constexpr Region between(Word begin, Word end) { return {begin, left_of(end, begin)}; }
  // The largest part whose ends are multiples of `unit`. It may be empty.
  constexpr Region aligned_part(Word unit) const {
    return between(round_up(begin, unit), round_down(end(), unit));
  }
};

Word page_size();

// How many addresses to reserve for something that may never fill them, such as a JIT's code:
// `wanted`, or a share of what the process may still map if that is less. The share is a multiple
// of 1 MiB, and at least that.
Word affordable_reservation(Word wanted);

// Reserves addresses, aligned to a huge page, that may not be touched until they are committed.
// Only `ulimit -v` counts them.
std::optional<Region> reserve_addresses(Word size);
// Makes reserved pages usable. They are zero at first, and resident only once they are touched.
// Returns false if the system refuses.
bool commit(Region region);
void decommit(Region region);

void unreserve(Region region);
void prefer_huge_pages(Region region);
// Gives the whole pages within `region` back to the system. They read as zero afterwards.
void release(Region region);

[[noreturn]] void fail_for_lack_of_memory();

// Like realloc, but running out of memory ends the program.
void* reallocate(void* block, std::size_t bytes);

// A vector of trivially copyable items that needs nothing from libstdc++'s compiled parts.
template <class T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { std::free(items_); }

  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }
  std::size_t size() const { return size_; }
  std::size_t capacity() const { return capacity_; }
  bool empty() const { return size_ == 0; }
  T& operator[](std::size_t index) const { return items_[index]; }
  T& back() const { return items_[size_ - 1]; }

  void push(T item) {
    resize(size_ + 1);
    items_[size_ - 1] = item;
  }
  T pop() { return items_[--size_]; }
  void clear() { size_ = 0; }

  void swap(Buffer& other) {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  // Empties it, and frees its memory.
  void release() {
    std::free(std::exchange(items_, nullptr));
    size_ = capacity_ = 0;
  }

  void reserve(std::size_t size) {
    if (size > capacity_) [[unlikely]] {
      capacity_ = std::max<std::size_t>({size, 2 * capacity_, 16});
      items_ = static_cast<T*>(reallocate(items_, capacity_ * sizeof(T)));
    }
  }

  // New items are uninitialised.
  void resize(std::size_t size) {
    reserve(size);
    size_ = size;
  }

 private:
  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace simile::runtime
