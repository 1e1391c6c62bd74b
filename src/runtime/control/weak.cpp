#include "runtime/control/weak.h"

#include "runtime/gc/heap.h"
#include "runtime/gc/layout.h"

namespace simile::runtime {

// A weak pointer is never older than its target, so it needs no write barrier.
Word simile_weak_new(Word target) {
  const Root root(target);
  Word* weak = heap.allocate(opaque_header(ObjectKind::Weak, 2));
  weak[1] = target;
  weak[2] = target == 0 ? 1 : 0;
  return address_of(weak);
}

std::int32_t simile_weak_is_alive(Word weak) {
  return static_cast<std::int32_t>((words_at(weak)[1] | words_at(weak)[2]) != 0);
}

Word simile_weak_get(Word weak) { return words_at(weak)[1]; }

void simile_finalizer_add(Word key, Word action) { heap.finalizers.add(key, action); }

std::int32_t simile_finalizer_is_ready() {
  return static_cast<std::int32_t>(heap.finalizers.any_ready());
}

Word simile_finalizer_take() { return heap.finalizers.take_ready(); }

}  // namespace simile::runtime
