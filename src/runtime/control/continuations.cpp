// Segments that come back a piece at a time, after Hieb, Dybvig and Bruggeman ("Representing
// Control in the Presence of First-Class Continuations"). They are cut when they are captured, not
// when they are resumed, so a continuation never keeps a frame alive that it has returned from.
#include "runtime/control/continuations.h"

#include <utility>

#include "runtime/control/signal_stress.h"
#include "runtime/debug/origins.h"
#include "runtime/gc/heap.h"
#include "runtime/gc/mutator.h"

namespace simile::runtime {
namespace {

// Up to this many words in place are copied as one segment, and stay in place.
constexpr Word kMostWordsUncut = 48;
// More are cut into segments of at most these sizes, unless one frame is larger. The newest is
// small, since each later switch copies it again. The others leave room for new calls, so that a
// loop which returns into one and captures again does not cut it each time.
constexpr Word kNewestSegmentWords = 12;
constexpr Word kOlderSegmentWords = 32;

static_assert(kMostWordsUncut < MlStack::kWordsAboveWatermarks);

Segment& allocate_segment(Word words) {
  return Segment::at(
      address_of(heap.allocate(Segment::header_for(words), 1 + Segment::kFixedWords + words)));
}

[[gnu::always_inline]] inline void copy_newest_frames(Segment& segment, Word older) {
  segment.older = older;
  segment.catcher = 0;
  segment.handler = address_of(state().handler);
  segment.place = address_of(state().ml_stack);
  copy_frames(segment.frames(), state().ml_stack, segment.words());
}

// Moves the newest frames off the stack into a segment, which is linked to `newer` for now.
Word pop_segment(Word most_words, Word newer) {
  const Root root(newer);
  Word* const end = ml_stack().unmark_newest(most_words);
  const Word words = end - state().ml_stack;
  Segment& segment = allocate_segment(words);
  // The allocation may have collected, and marked a large frame's caller.
  if (words >= MlStack::kWordsAboveWatermarks) ml_stack().unmark_newest(most_words);
  copy_newest_frames(segment, newer);
  if (!is_young(address_of(&segment))) {
    for_each_slot(&segment.header, segment.header, [](Word* slot) { remembered_set().note(slot); });
  }
  state().ml_stack = end;
  Word*& handler = state().handler;
  while (handler != nullptr && handler < end) handler = words_at(*handler);
  return address_of(&segment);
}

// Reverses a list that starts at the oldest segment, puts it on `older`, and returns the newest.
Word link_segments(Word oldest, Word older) {
  for (Word next = oldest; next != 0;) {
    Segment& segment = Segment::at(next);
    if (older != 0) segment.catcher = Segment::at(older).catcher;
    if (segment.holds_handler()) segment.catcher = next;
    next = std::exchange(segment.older, older);
    older = address_of(&segment);
    if (is_young(older)) continue;
    remembered_set().note(&segment.older);
    remembered_set().note(&segment.catcher);
  }
  return older;
}

// Each segment leaves a valid stack behind, so any of the allocations may collect.
[[gnu::noinline]] Word capture_in_segments() {
  MlStack& stack = ml_stack();
  Word oldest = pop_segment(kNewestSegmentWords, 0);
  while (state().ml_stack != stack.floor()) oldest = pop_segment(kOlderSegmentWords, oldest);
  const Word newest = link_segments(oldest, stack.older());
  stack.resume(Segment::at(newest));
  return newest;
}

}  // namespace

Word simile_stack_capture() {
  const MlStack& stack = ml_stack();
  const Word words = stack.floor() - state().ml_stack;
  if (words > kMostWordsUncut || stack.has_watermarks()) return capture_in_segments();
  Segment& segment = allocate_segment(words);
  copy_newest_frames(segment, stack.older());
  return address_of(&segment);
}

Word simile_stack_resume(Word stack, Word value) {
  signal_stress.note_switch();
  ml_stack().resume(Segment::at(stack));
  return value;
}

Word simile_stack_transfer(Word target, Word value) {
  return simile_is_stack(target) != 0 ? simile_stack_resume(target, value) : simile_stack_capture();
}

std::int32_t simile_is_stack(Word object) {
  return static_cast<std::int32_t>(kind_of(*words_at(object)) == ObjectKind::Stack);
}

void simile_return_barrier() {
  MlStack& stack = ml_stack();
  if (state().ml_stack == stack.floor()) {
    stack.resume(Segment::at(stack.older()));
  } else {
    stack.remove_watermark(state().ml_stack);
  }
}

void simile_raise_barrier() {
  Segment& catcher = Segment::at(Segment::at(ml_stack().older()).catcher);
  settle_origin(words_at(catcher.place));
  ml_stack().resume(catcher);
}

}  // namespace simile::runtime
