// The ML stack. Its newest frames are in place, and any older ones are in a chain of segments, from
// which they come back when the program returns or raises to them. Watermarks keep minor
// collections from scanning a frame twice. README.md has the design.
#pragma once

#include <cstdint>

#include "abi/machine.h"
#include "runtime/gc/layout.h"
#include "runtime/gc/segment.h"
#include "runtime/gc/slots.h"
#include "runtime/os/guarded_stack.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

enum class Frames : std::uint8_t {
  Fresh,  // Those that may have changed since the last collection.
  All,
};

class MlStack {
 public:
  // A collection puts no watermark among this many of the newest words.
  static constexpr Word kWordsAboveWatermarks = 128;

  void open(Word size);
  void close();
  void clear();
  // Gives back the memory that a deep recursion took. The stack must be empty.
  void shrink() { memory_.shrink(); }
  // Recovers from an overflow, or ends the program.
  [[noreturn]] void overflow() const;

  // The address just past the oldest frame. The stack grows down from there.
  Word* base() const { return base_; }
  Word words() const { return base_ - state().ml_stack; }
  // Code that cannot count on guard pages calls `overflow` when a frame would start below this.
  Word* limit() const { return limit_; }
  // The lowest address that a frame may have used.
  const Word* deepest() const { return words_at(memory_.committed_from()); }

  // The address just past the frames that are in place, and the segment that has the rest, or 0.
  Word* floor() const { return floor_; }
  Word older() const { return older_; }

  // Makes the stack that of the segment. Only its own frames are put in place. The return address
  // and the handler that lead to the others are replaced by the image's barriers.
  void resume(Segment& segment) {
    watermarks_.clear();
    Word* const place = words_at(segment.place);
    state().ml_stack = place;
    state().handler = words_at(segment.handler);
    floor_ = place + segment.words();
    older_ = segment.older;
    copy_frames(place, segment.frames(), segment.words());
    if (older_ != 0) {
      *floor_ = return_barrier_;
      if (const Word handler = Segment::at(older_).handler) words_at(handler)[1] = raise_barrier_;
    }
  }

  // Takes the watermarks out of as many of the newest frames as fit in `most_words`, and returns
  // their end. If there are frames in place, it takes at least one.
  Word* unmark_newest(Word most_words);
  bool has_watermarks() const { return !watermarks_.empty(); }

  // What the slot holds, or held before it got a watermark.
  Word return_address(const Word* slot) const;

  // Visits the stack's pointer slots. With Frames::All, it also removes every watermark.
  template <class Visit>
  void scan(Frames frames, Visit&& visit) {
    visit(&older_);
    places_.clear();
    Word* at = state().ml_stack;
    Word* next_place = at + kWordsAboveWatermarks;
    while (at != floor_) {
      if (*at == return_barrier_) [[unlikely]] {
        const Word original = find_watermark(at);
        if (frames == Frames::Fresh) return;
        *at = original;
      }
      const abi::Frame& frame = frame_table.find(*at);
      if (at >= next_place) [[unlikely]] {
        places_.push(at);
        next_place = at + kWordsBetweenWatermarks;
      }
      at = visit_frame(frame, at, visit);
      // Saved registers are described by the caller's return address, so that must stay in place.
      if (frame.extra == abi::kSavesRegisters) [[unlikely]] {
        next_place = std::max(next_place, at + 1);
      }
    }
    watermarks_.clear();
  }

  // Marks the frames of the last scan, which must no longer point into the nursery.
  void place_watermarks();
  // Puts the original return address back in a slot that has a watermark.
  void remove_watermark(Word* slot);

 private:
  static constexpr Word kWordsBetweenWatermarks = 512;

  using Watermark = abi::Watermark;

  // Drops the newer watermarks, which a `raise` skipped, and returns the original address.
  Word find_watermark(const Word* slot);

  GuardedStack memory_;
  Buffer<Watermark> watermarks_;  // Oldest first.
  Word* base_ = nullptr;
  Word* limit_ = nullptr;
  Word* floor_ = nullptr;
  Word older_ = 0;
  Word return_barrier_ = 0;
  Word raise_barrier_ = 0;
  Buffer<Word*> places_;  // Where the last scan would put watermarks, newest first.
};

}  // namespace simile::runtime
