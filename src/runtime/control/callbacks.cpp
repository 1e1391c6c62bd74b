// Calls from C into ML (abi/export.h). lib/internal/system/foreign.sml has the other half.
#include <algorithm>
#include <cstring>
#include <utility>

#include "runtime/control/failure.h"
#include "runtime/export.h"
#include "runtime/gc/heap.h"

namespace simile::runtime {
namespace {

Buffer<const char*> names;  // The exported name of each closure in Heap::callbacks.
Word* newest_slots = nullptr;
thread_local bool is_ml_thread = false;

std::size_t find(const char* name) {
  const auto matches = [=](const char* known) { return std::strcmp(known, name) == 0; };
  return std::find_if(names.begin(), names.end(), matches) - names.begin();
}

}  // namespace

SIMILE_EXPORT void simile_declare_export() {}

// The closure is of type unit -> unit.
SIMILE_EXPORT void simile_set_callback(const char* name, Word closure) {
  const std::size_t index = find(name);
  if (index == names.size()) {
    names.push(strdup(name));
    heap.callbacks.push(0);
  }
  heap.callbacks[index] = closure;
  is_ml_thread = true;
}

// The closure finds its arguments in `slots`, and leaves its result in the first.
SIMILE_EXPORT void simile_call_back(const char* name, Word* slots) {
  const std::size_t index = find(name);
  if (index == names.size()) fail("C called `%s` before `_export` had defined it", name);
  if (!is_ml_thread) fail("C called `%s` from a thread of its own", name);
  const Word* const caller = state().ml_stack;
  Word* const outer_slots = std::exchange(newest_slots, slots);
  heap.apply(heap.callbacks[index]);
  newest_slots = outer_slots;
  if (state().ml_stack != caller)
    fail("a thread or continuation returned into the wrong call of C");
}

SIMILE_EXPORT Word* simile_callback_slots() { return newest_slots; }

// C knows an array or a ref by the address of its contents.
SIMILE_EXPORT Word simile_contents_of(Word object) { return object + abi::kPayloadOffset; }
SIMILE_EXPORT Word simile_object_with(Word contents) { return contents - abi::kPayloadOffset; }

}  // namespace simile::runtime
