#include "runtime/debug/frame_walk.h"

#include "runtime/gc/mutator.h"

namespace simile::runtime {

FrameWalk::FrameWalk(const Word* newest) : FrameWalk(abi::Activation{}) { move_to(newest); }

FrameWalk::FrameWalk(abi::Activation newest)
    : return_address_(newest.return_address),
      slots_(newest.slots),
      end_(ml_stack().floor()),
      older_(ml_stack().older()) {}

FrameWalk FrameWalk::from_caller() {
  return state().pure_call.slots != nullptr ? FrameWalk(state().pure_call)
                                            : FrameWalk(state().ml_stack);
}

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
    displacement_ = words_at(segment.place) - at;
  }
  has_reached_bottom_ = at == end_;
  return_address_ = at < end_ ? ml_stack().return_address(at) : 0;
  slots_ = at + 1;
}

}  // namespace simile::runtime
