#include "runtime/control/frame_walk.h"

#include "runtime/gc/mutator.h"

namespace simile::runtime {

FrameWalk::FrameWalk(const Word* newest) : FrameWalk(0, nullptr) { move_to(newest); }

FrameWalk::FrameWalk(Word return_address, const Word* slots)
    : return_address_(return_address),
      slots_(slots),
      end_(ml_stack().floor()),
      older_(ml_stack().older()) {}

const abi::CallSite* FrameWalk::next() {
  const abi::CallSite* const site = FrameTable::call_site(return_address_);
  if (site != nullptr) move_to(slots_ + at_offset<abi::Frame>(site->frame)->words);
  return site;
}

void FrameWalk::move_to(const Word* at) {
  while (at == end_ && older_ != 0) {
    Segment& segment = Segment::at(older_);
    at = segment.frames();
    end_ = at + segment.words();
    older_ = segment.older;
  }
  return_address_ = at < end_ ? ml_stack().return_address(at) : 0;
  slots_ = at + 1;
}

}  // namespace simile::runtime
