#include "runtime/gc/slots.h"

#include <algorithm>

#include "runtime/control/failure.h"

namespace simile::runtime {

FrameTable frame_table;

void FrameTable::open(const abi::ImageHeader& image) {
  if (image_ != nullptr) std::fill_n(cache_, kCacheSize, Cached{});
  image_ = &image;
}

const abi::CallSite* FrameTable::call_site(Word return_address) const {
  const abi::CallSite* end = image_->call_sites + image_->call_site_count;
  const abi::CallSite* site = std::partition_point(
      image_->call_sites, end, [=](abi::CallSite s) { return s.return_address < return_address; });
  return site != end && site->return_address == return_address ? site : nullptr;
}

FrameTable::Cached FrameTable::search(Word return_address) const {
  const abi::CallSite* site = call_site(return_address);
  if (site == nullptr) {
    fail("corrupt stack: no frame is described for the return address %#lx", return_address);
  }
  return {site->return_address, site->frame};
}

std::span<const std::uint32_t> SlotTreeWalk::next() {
  while (pending_count_ != 0) {
    const auto* tree = reinterpret_cast<const abi::SlotTree*>(Word{pending_[--pending_count_]});
    const auto* words = reinterpret_cast<const std::uint32_t*>(tree + 1);
    if (tree->count != 0) return {words, tree->count};
    pending_[pending_count_++] = words[1];
    pending_[pending_count_++] = words[0];
  }
  return {};
}

}  // namespace simile::runtime
