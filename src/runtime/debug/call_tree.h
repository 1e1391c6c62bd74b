// What a profile has found: the time and the allocation under each chain of calls. A signal's
// handler may use it, since it takes all its memory at the start.
#pragma once

#include <array>
#include <cstdint>

#include "runtime/debug/frame_walk.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

// The places of one sample's calls, from the newest on.
class CallPath {
 public:
  // No abi::Place lies at these offsets, which are in the image's header.
  static constexpr abi::Offset kCollector = 1;
  static constexpr abi::Offset kCompiler = 2;
  static constexpr abi::Offset kOlderCalls = 3;  // The calls beyond kMostFrames.

  void clear() { size_ = 0; }
  bool empty() const { return size_ == 0; }
  void add(abi::Offset place) {
    if (place == 0 || (size_ != 0 && places_[size_ - 1] == place)) return;
    if (size_ == places_.size()) fold_recursion();
    places_[std::min(size_, places_.size() - 1)] = place;
    size_ = std::min(size_ + 1, places_.size());
  }
  // Returns how many frames it walked.
  std::size_t add_rest(FrameWalk walk);

 private:
  friend class CallTree;

  static constexpr std::size_t kMostFrames = 50'000;

  // Where a place occurs twice, this drops the second and the calls between them.
  void fold_recursion();

  std::array<abi::Offset, 1024> places_;
  std::size_t size_ = 0;
};

class CallTree {
 public:
  struct Cost {
    Word nanoseconds = 0;
    Word bytes = 0;
  };

  void open();
  void close();
  void charge(CallPath& path, Cost cost);
  // docs/debugging.md has the format.
  void write(int file) const;

 private:
  struct Node {
    std::uint32_t parent;
    abi::Offset place;
    Cost cost;
  };

  // Once it is full, a new call is charged to its caller.
  static constexpr std::uint32_t kMostNodes = 1U << 19U;
  static constexpr std::uint32_t kIndexSize = 2 * kMostNodes;

  std::uint32_t descend(std::uint32_t parent, abi::Offset place);

  Buffer<Node> nodes_;  // The first is the root.
  std::uint32_t* index_ = nullptr;
};

}  // namespace simile::runtime
