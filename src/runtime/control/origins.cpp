// Raising an exception only sets State::origin. Its place is looked up later, and only by a handler
// that binds the exception to a variable, such as the one that reports uncaught exceptions.
#include "runtime/control/origins.h"

#include <unistd.h>

#include <cstdio>
#include <utility>

#include "runtime/export.h"
#include "runtime/gc/heap.h"

namespace simile::runtime {
namespace {

// It bounds a handler's cost, even if the exception comes from deep in the library's recursion.
constexpr int kMostFramesSearched = 64;

Word caught_place = 0;  // Where Heap::caught was raised.

}  // namespace

// This finds nothing if a collection on the way to the handler has overwritten the frames.
Word place_of_call(FrameWalk walk) {
  for (int i = 0; i < kMostFramesSearched; ++i) {
    const abi::CallSite* site = walk.next();
    if (site == nullptr) break;
    if (site->place != 0) return image().base + site->place;
  }
  return 0;
}

Word settle_origin() {
  if (const Word* const slots = std::exchange(state().origin_frame, nullptr)) {
    state().origin = place_of_call({state().origin, slots});
  }
  return state().origin;
}

// Records that a handler has bound this exception. Returns the address of its Place, or 0.
SIMILE_EXPORT Word simile_note_caught(Word exception) {
  heap.caught = exception;
  return caught_place = settle_origin();
}

SIMILE_EXPORT void simile_raise_from(Word place) {
  state().origin = place;
  state().origin_frame = nullptr;
}

// Returns FILE:LINE:COLUMN, which the caller must free, or null if the place is unknown.
SIMILE_EXPORT char* simile_place_of(Word exception) {
  if (exception != heap.caught || caught_place == 0) return nullptr;
  const auto& place = *reinterpret_cast<const abi::Place*>(caught_place);
  const auto* file = at_offset<char>(place.file);
  char* text = nullptr;
  return asprintf(&text, "%s:%u:%u", file, place.line, place.column) < 0 ? nullptr : text;
}

SIMILE_EXPORT void simile_report_place(const char* place) {
  if (place != nullptr) dprintf(STDERR_FILENO, "  raised at %s\n", place);
}

}  // namespace simile::runtime
