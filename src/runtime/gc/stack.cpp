#include "runtime/gc/stack.h"

#include "runtime/control/failure.h"
#include "runtime/control/recovery.h"
#include "runtime/control/settings.h"
#include "runtime/gc/mutator.h"

namespace simile::runtime {

namespace {

// A shallow program touches less than it costs to clear one huge page.
constexpr Word kSmallPagedStack = 768 * kKiB;

void report_overflow(Word size) {
  try_to_recover(Mishap::StackOverflow);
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
  base_ = words_at(memory_.frames().end()) - 3;
  return_barrier_ = image().return_barrier;
  clear();
}

void MlStack::clear() {
  state().ml_stack = base_;
  state().handler = nullptr;
  forget_watermarks();
}

void MlStack::close() { memory_.close(); }

void MlStack::place_watermarks() {
  while (!places_.empty()) {
    Word* slot = places_.pop();
    // A least distance between watermarks bounds how many there can be.
    if (!watermarks_.empty() && slot + kWordsAboveWatermarks > watermarks_.end()[-1].slot) continue;
    watermarks_.push({slot, *slot});
    *slot = return_barrier_;
  }
}

void MlStack::remove_watermarks() {
  if (!watermarks_.empty()) scan(Frames::All, [](Word* /*slot*/) {});
}

void MlStack::pass_watermark() {
  *state().ml_stack = find_watermark(state().ml_stack);
  watermarks_.pop();
}

Word MlStack::return_address(const Word* slot) const {
  if (*slot != return_barrier_) return *slot;
  for (const Watermark* mark = watermarks_.end(); mark-- != watermarks_.begin();) {
    if (mark->slot == slot) return mark->return_address;
  }
  return 0;
}

Word MlStack::find_watermark(const Word* slot) {
  while (watermarks_.end()[-1].slot != slot) watermarks_.pop();
  return watermarks_.end()[-1].return_address;
}

void simile_return_barrier() { ml_stack().pass_watermark(); }

// The runtime makes no handler's record of its own.
void simile_raise_barrier() { simile_unreachable(); }

}  // namespace simile::runtime
