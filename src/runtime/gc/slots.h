// Finds the pointer slots of stack frames and of objects. `visit` takes a slot's address.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "abi/machine.h"
#include "runtime/gc/image.h"
#include "runtime/gc/layout.h"
#include "runtime/gc/segment.h"

namespace simile::runtime {

// Maps return addresses to frames. It searches the image's sorted table and caches what it finds,
// so that a program need not build an index when it starts.
class FrameTable {
 public:
  void open();

  const abi::Frame& find(Word return_address) {
    Cached& cached = cache_[return_address % kCacheSize];
    if (base_ + cached.return_address != return_address) [[unlikely]] {
      cached = search(return_address);
    }
    return *reinterpret_cast<const abi::Frame*>(base_ + cached.frame);
  }

  // Returns null if no call returns to that address.
  static const abi::CallSite* call_site(Word return_address);

 private:
  static constexpr Word kCacheSize = 4096;

  struct Cached {
    abi::Offset return_address;
    abi::Offset frame;
  };

  static Cached search(Word return_address);

  bool is_used_ = false;
  Word base_ = 0;
  Cached cache_[kCacheSize] = {};
};

extern FrameTable frame_table;

// Walks the slots that abi::Frame::extra describes. They are rare, so this is kept out of line.
class ExtraSlots {
 public:
  // `caller` is where the caller's return address is.
  [[gnu::noinline]] ExtraSlots(const abi::Frame& frame, Word* caller);

  // Returns null at the end.
  [[gnu::noinline]] Word* next();

 private:
  Word* slots_;
  std::uint32_t registers_ = 0;
  std::span<const std::uint32_t> leaf_;
  std::array<abi::Offset, abi::SlotTree::kMaxDepth> trees_{};
  unsigned tree_count_ = 0;
};

// Visits the frame under the return address at `at`, and returns where its caller's is.
template <class Visit>
Word* visit_frame(const abi::Frame& frame, Word* at, Visit&& visit) {
  Word* const slots = at + 1;
  Word* const caller = slots + frame.words;
  const auto* numbers = reinterpret_cast<const std::uint32_t*>(&frame + 1);
  for (std::uint32_t i = 0; i < frame.pointer_count; ++i) visit(slots + numbers[i]);
  if (frame.extra != 0) [[unlikely]] {
    ExtraSlots extra(frame, caller);
    while (Word* const slot = extra.next()) visit(slot);
  }
  return caller;
}

// Visits an object's pointer slots, except for the target of a weak pointer.
template <class Visit>
void for_each_slot(Word* object, Word header, Visit&& visit) {
  switch (kind_of(header)) {
    case ObjectKind::Record:
      for (Word i = 1; i <= record_pointers(header); ++i) visit(object + i);
      return;
    case ObjectKind::Sequence:
      for_each_element_slot(header, object + 1, length_of(header), visit);
      return;
    case ObjectKind::Stack: {
      Segment& segment = Segment::at(address_of(object));
      visit(&segment.older);
      visit(&segment.catcher);
      for (Word* at = segment.frames(); at != object + object_words(header);) {
        at = visit_frame(frame_table.find(*at), at, visit);
      }
      return;
    }
    case ObjectKind::Weak: return;
  }
}

}  // namespace simile::runtime
