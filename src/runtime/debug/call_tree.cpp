#include "runtime/debug/call_tree.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "abi/profile.h"
#include "runtime/gc/image.h"

namespace simile::runtime {

std::size_t CallPath::add_rest(FrameWalk walk) {
  std::size_t frames = 0;
  for (; frames < kMostFrames; ++frames) {
    const abi::CallSite* const site = walk.next();
    if (site == nullptr) break;
    add(site->place);
  }
  if (!walk.has_reached_bottom()) add(empty() ? kCompiler : kOlderCalls);
  return frames;
}

void CallPath::fold_recursion() {
  std::array<std::uint16_t, 509> last_seen{};  // A collision only leaves a cycle unfolded.
  std::size_t kept = 0;
  for (std::size_t i = 0; i < size_; ++i) {
    const abi::Offset place = places_[i];
    std::uint16_t& seen = last_seen[place % last_seen.size()];
    if (seen >= kept || places_[seen] != place) seen = kept;
    places_[seen] = place;
    kept = seen + 1;
  }
  size_ = kept;
}

void CallTree::open() {
  nodes_.reserve(kMostNodes);
  nodes_.push({});
  index_ = static_cast<std::uint32_t*>(std::calloc(kIndexSize, sizeof *index_));
  if (index_ == nullptr) fail_for_lack_of_memory();
}

void CallTree::close() {
  nodes_.release();
  std::free(index_);
}

void CallTree::charge(CallPath& path, Cost cost) {
  std::reverse(path.places_.begin(), path.places_.begin() + path.size_);
  path.fold_recursion();
  std::uint32_t node = 0;
  for (std::size_t i = 0; i < path.size_; ++i) node = descend(node, path.places_[i]);
  nodes_[node].cost.nanoseconds += cost.nanoseconds;
  nodes_[node].cost.bytes += cost.bytes;
}

// An inlined call gets a node for each of its places.
std::uint32_t CallTree::descend(std::uint32_t parent, abi::Offset place) {
  if (place > CallPath::kOlderCalls) {
    if (const abi::Offset caller = at_offset<abi::Place>(place)->caller)
      parent = descend(parent, caller);
  }
  // Children of one parent stay near each other in the index, so a small tree touches few pages.
  std::uint32_t slot = (parent * 37 + place / sizeof(abi::Offset) % 8191) % kIndexSize;
  for (; index_[slot] != 0; slot = (slot + 1) % kIndexSize) {
    const Node& node = nodes_[index_[slot]];
    if (node.parent == parent && node.place == place) return index_[slot];
  }
  if (nodes_.size() == kMostNodes) return parent;
  nodes_.push({parent, place, {}});
  return index_[slot] = nodes_.size() - 1;
}

void CallTree::write(int file) const {
  static std::array<char, 64 * kKiB> text;
  std::size_t size = abi::kProfileHeading.size();
  std::ranges::copy(abi::kProfileHeading, text.begin());
  bool is_whole = true;
  const auto flush = [&] {
    is_whole &= std::cmp_equal(::write(file, text.data(), size), size);
    size = 0;
  };
  for (const Node& node : nodes_) {
    abi::Place place{};
    if (node.place > CallPath::kOlderCalls) place = *at_offset<abi::Place>(node.place);
    constexpr std::array kSpecialNames{"", "(collector)", "(compiler)", "(older calls)"};
    char* const line = text.data() + size;
    size += std::snprintf(
        line, text.size() - size, "%u\t%lu\t%lu\t%u\t%.4096s\t%.4096s\n", node.parent,
        node.cost.nanoseconds, node.cost.bytes, place.line,
        place.function == 0 ? kSpecialNames[node.place] : at_offset<char>(place.function),
        place.file == 0 ? "" : at_offset<char>(place.file));
    std::replace(line, text.data() + size - 1, '\n', ' ');
    if (size > text.size() / 2) flush();
  }
  flush();
  if (!is_whole) std::perror("error: cannot write the profile");
}

}  // namespace simile::runtime
