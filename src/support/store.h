// Typed ids and the dense arrays that they index.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace simile {

// An id is an `enum class XId : std::uint32_t`, so one kind never passes for another.
template <class Id>
constexpr std::uint32_t index_of(Id id) {
  return static_cast<std::uint32_t>(id);
}

template <class Id>
constexpr Id id_at(std::size_t index) {
  return static_cast<Id>(index);
}

template <class Id>
inline constexpr Id kNone = static_cast<Id>(UINT32_MAX);

// The ids from `first` up to `last`, as a range.
template <class Id>
struct IdRange {
  struct Iterator {
    using value_type = Id;
    using difference_type = std::ptrdiff_t;

    std::uint32_t index;
    Id operator*() const { return static_cast<Id>(index); }
    Iterator& operator++() {
      ++index;
      return *this;
    }
    Iterator operator++(int) { return {index++}; }
    bool operator==(const Iterator&) const = default;
  };
  std::uint32_t first = 0;
  std::uint32_t last = 0;

  Iterator begin() const { return {first}; }
  Iterator end() const { return {last}; }
  std::uint32_t size() const { return last - first; }
  bool empty() const { return first == last; }
  Id operator[](std::size_t i) const { return static_cast<Id>(first + i); }
};

// An array indexed by one kind of id. It holds the items, or a pass's findings about them.
template <class Id, class T, class Items = std::vector<T>>
class Store {
 public:
  Store() = default;
  explicit Store(std::size_t size, const T& fill = T()) : items_(size, fill) {}

  Id add(T item) {
    items_.push_back(std::move(item));
    return static_cast<Id>(items_.size() - 1);
  }
  decltype(auto) operator[](Id id) { return items_[index_of(id)]; }
  decltype(auto) operator[](Id id) const { return items_[index_of(id)]; }

  std::uint32_t size() const { return static_cast<std::uint32_t>(items_.size()); }
  bool empty() const { return items_.empty(); }
  IdRange<Id> ids() const { return {0, size()}; }
  void reserve(std::size_t size) { items_.reserve(size); }
  void resize(std::size_t size) { items_.resize(size); }
  void resize(std::size_t size, const T& fill) { items_.resize(size, fill); }
  void assign(std::size_t size, const T& fill) { items_.assign(size, fill); }
  void clear() { items_.clear(); }

  auto begin() { return items_.begin(); }
  auto end() { return items_.end(); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  Items items_;  // add() may move these, so hold an id across it and not a reference.
};

}  // namespace simile
