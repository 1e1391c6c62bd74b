// The ML stack, and the watermarks that keep minor collections from scanning a frame twice.
#pragma once

#include <cstdint>

#include "abi/machine.h"
#include "runtime/export.h"
#include "runtime/gc/layout.h"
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
  void open(Word size);
  void close();
  void clear();

  // The address just past the oldest frame. The stack grows down from there.
  Word* base() const { return base_; }
  Word words() const { return base_ - state().ml_stack; }
  bool contains(Word address) const { return memory_.frames().contains(address); }

  // What the slot holds, or held before it got a watermark.
  Word return_address(const Word* slot) const;

  // Visits the frames' pointer slots. With Frames::All, it also removes every watermark.
  template <class Visit>
  void scan(Frames frames, Visit&& visit) {
    places_.clear();
    Word* at = state().ml_stack;
    Word* next_place = at + kWordsAboveWatermarks;
    while (at != base_) {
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
    forget_watermarks();
  }

  // Marks the frames of the last scan, which must no longer point into the nursery.
  void place_watermarks();
  // Puts the original return addresses back, so that the stack can be copied.
  void remove_watermarks();
  // Drops the watermarks without restoring anything, as when the whole stack is being replaced.
  void forget_watermarks() { watermarks_.clear(); }
  // The program has returned through the watermark at State::ml_stack.
  void pass_watermark();

 private:
  static constexpr Word kWordsAboveWatermarks = 128;
  static constexpr Word kWordsBetweenWatermarks = 512;

  struct Watermark {
    Word* slot;
    Word return_address;
  };

  // Drops the newer watermarks, which a `raise` skipped, and returns the original address.
  Word find_watermark(const Word* slot);

  GuardedStack memory_;
  Buffer<Watermark> watermarks_;  // Oldest first.
  Word* base_ = nullptr;
  Word return_barrier_ = 0;
  Buffer<Word*> places_;  // Where the last scan would put watermarks, newest first.
};

// abi/machine.h has the contracts of these.
SIMILE_EXPORT void simile_return_barrier();
SIMILE_EXPORT void simile_raise_barrier();

}  // namespace simile::runtime
