// Memory from the system: reserved address ranges, and growable arrays outside the ML heap.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>

#include "abi/object.h"

namespace simile::runtime {

using abi::Word;

inline constexpr Word kKiB = 1024;
inline constexpr Word kMiB = 1024 * kKiB;
inline constexpr Word kGiB = 1024 * kMiB;
inline constexpr Word kHugePage = 2 * kMiB;

constexpr Word round_up(Word n, Word unit) { return (n + unit - 1) / unit * unit; }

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
};

// Reserves zeroed memory, aligned to a huge page, that costs nothing until it is touched. A failure
// ends the program with a message that advises lowering the variable `setting`.
Region reserve(Word size, const char* setting);
void reserve_exactly(Region region);
void unreserve(Region region);
void prefer_huge_pages(Region region);
// Gives the whole huge pages within `region` back to the system. They read as zero afterwards.
void release(Region region);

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
  bool empty() const { return size_ == 0; }
  T& operator[](std::size_t index) const { return items_[index]; }

  void push(T item) {
    resize(size_ + 1);
    items_[size_ - 1] = item;
  }
  T pop() { return items_[--size_]; }
  void clear() { size_ = 0; }

  // New items are uninitialised.
  void resize(std::size_t size) {
    if (size > capacity_) [[unlikely]] {
      capacity_ = std::max<std::size_t>({size, 2 * capacity_, 16});
      items_ = static_cast<T*>(reallocate(items_, capacity_ * sizeof(T)));
    }
    size_ = size;
  }

 private:
  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace simile::runtime
