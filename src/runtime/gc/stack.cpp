#include "runtime/gc/stack.h"

#include <algorithm>

#include "runtime/control/failure.h"
#include "runtime/control/recovery.h"
#include "runtime/control/settings.h"

namespace simile::runtime {

namespace {

static_assert(kStackGuardSize >= abi::kStackGuardBytes);

// The start of the stack has small pages, so that a shallow program need not clear a huge one.
constexpr Word kSmallPagedStack = 768 * kKiB;
// MlStack::limit lies this far above the stack's end, which leaves room for the frame that passes
// it.
constexpr Word kRoomBelowLimit = 64 * kKiB;

[[noreturn]] void report_overflow(Word size) {
  try_to_recover(Mishap::StackOverflow, Halted::Anywhere);
  fail(
      "stack overflow: the program needs more than %lu MiB of stack\n"
      "hint: look for a recursion that never ends, or raise SIMILE_MAX_STACK",
      size / kMiB);
}

}  // namespace

void MlStack::open(Word size) {
  const Word huge_paged = round_up(size, kHugePage);
  if (!memory_.open(huge_paged + kSmallPagedStack, kStackGuardSize, report_overflow)) {
    fail("cannot reserve %lu MiB for the stack\nhint: lower SIMILE_MAX_STACK", size / kMiB);
  }
  prefer_huge_pages(memory_.frames());
  // copy_small may touch three words past the frames. This also makes the base 8 modulo 16.
  base_ = words_at(memory_.frames().end()) - 3;
  limit_ = words_at(memory_.frames().begin + kRoomBelowLimit);
  return_barrier_ = image().return_barrier;
  raise_barrier_ = image().raise_barrier;
  clear();
}

void MlStack::clear() {
  state().ml_stack = floor_ = base_;
  state().handler = nullptr;
  older_ = 0;
  watermarks_.clear();
}

void MlStack::close() { memory_.close(); }

void MlStack::overflow() const { report_overflow(memory_.frames().size); }

Word* MlStack::unmark_newest(Word most_words) {
  Word* const newest = state().ml_stack;
  Word* end = newest;
  for (Word* at = newest; at != floor_;) {
    if (*at == return_barrier_) remove_watermark(at);
    const abi::Frame& frame = frame_table.find(*at);
    at += 1 + frame.words;
    if (at > newest + most_words && end != newest) break;
    // Saved registers are described by the caller's return address, so the two stay together.
    if (frame.extra != abi::kSavesRegisters) end = at;
  }
  return end;
}

void MlStack::place_watermarks() {
  while (!places_.empty()) {
    Word* slot = places_.pop();
    // A least distance between watermarks bounds how many there can be.
    if (!watermarks_.empty() && slot + kWordsAboveWatermarks > watermarks_.end()[-1].slot) continue;
    watermarks_.push({slot, *slot});
    *slot = return_barrier_;
  }
  state().watermarks = watermarks_.begin();
  state().watermarks_end = watermarks_.end();
}

void MlStack::remove_watermark(Word* slot) {
  *slot = find_watermark(slot);
  watermarks_.pop();
}

Word MlStack::return_address(const Word* slot) const {
  if (*slot != return_barrier_) return *slot;
  const Watermark* const mark = std::partition_point(
      watermarks_.begin(), watermarks_.end(), [=](Watermark each) { return each.slot > slot; });
  return mark != watermarks_.end() && mark->slot == slot ? mark->return_address : 0;
}

Word MlStack::find_watermark(const Word* slot) {
  while (watermarks_.end()[-1].slot != slot) watermarks_.pop();
  return watermarks_.end()[-1].return_address;
}

}  // namespace simile::runtime
