#include "runtime/control/callbacks.h"

#include <sys/resource.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "runtime/control/failure.h"
#include "runtime/control/recovery.h"
#include "runtime/export.h"
#include "runtime/gc/heap.h"

namespace simile::runtime {
namespace {

Buffer<const char*> names;  // The exported name of each closure in Heap::callbacks.
Word* newest_slots = nullptr;
const char* oldest_frame = nullptr;  // That of the outermost call from C.
thread_local bool is_ml_thread = false;

std::size_t find(const char* name) {
  const auto matches = [=](const char* known) { return std::strcmp(known, name) == 0; };
  return std::find_if(names.begin(), names.end(), matches) - names.begin();
}

// Nested calls may take three quarters of C's stack, and the rest is left for C itself.
void check_depth() {
  const auto* const frame = static_cast<const char*>(__builtin_frame_address(0));
  if (newest_slots == nullptr) oldest_frame = frame;
  rlimit stack{};
  const Word used = address_of(oldest_frame) - address_of(frame);
  if (used < 64 * kKiB || getrlimit(RLIMIT_STACK, &stack) != 0) return;
  if (used < std::min<Word>(stack.rlim_cur, 256 * kMiB) / 4 * 3) return;
  try_to_recover(Mishap::StackOverflow);
  fail(
      "stack overflow: too many calls from C are under way\n"
      "hint: let each exported function return, or raise `ulimit -s`");
}

[[noreturn]] void fail_wrong_call() {
  fail("a thread or continuation returned into the wrong call of C");
}

}  // namespace

void forget_callbacks() { newest_slots = nullptr; }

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
  check_depth();
  const Word* const caller = state().ml_stack;
  Word* const outer_slots = std::exchange(newest_slots, slots);
  heap.apply(heap.callbacks[index]);
  newest_slots = outer_slots;
  if (state().ml_stack != caller) fail_wrong_call();
}

// Threads share the addresses of the ML stack, so only the closure knows which call it is ending.
SIMILE_EXPORT void simile_end_callback(const Word* slots) {
  if (slots != newest_slots) fail_wrong_call();
}

SIMILE_EXPORT Word* simile_callback_slots() { return newest_slots; }

// C knows an array or a ref by the address of its contents.
SIMILE_EXPORT Word simile_contents_of(Word object) { return object + abi::kPayloadOffset; }
SIMILE_EXPORT Word simile_object_with(Word contents) { return contents - abi::kPayloadOffset; }

}  // namespace simile::runtime
