// The stress mode's check that every pointer slot holds an immediate or the address of an object.
#include <algorithm>
#include <cstdint>

#include "runtime/control/failure.h"
#include "runtime/gc/heap.h"
#include "runtime/gc/mutator.h"
#include "runtime/gc/slots.h"

namespace simile::runtime {

class Validator {
 public:
  void run() {
    for (const Space* space : {&heap.survivors(), &heap.promoted_}) list_objects(*space);
    heap.large_.for_each_object([&](Word* object) { objects_.push(object); });
    if (!std::is_sorted(objects_.begin(), objects_.end())) {
      std::sort(objects_.begin(), objects_.end());
    }

    const auto check = [this](Word* slot) { check_slot(slot); };
    ml_stack().scan(Frames::All, check);
    ml_stack().place_watermarks();
    heap.for_each_runtime_root(check);
    for (Word& global : heap.globals()) check(&global);
    for (Word* object : objects_) for_each_slot(object, *object, check);
  }

 private:
  static bool is_header(Word word) { return word % 2 == 1 && kind_of(word) <= ObjectKind::Weak; }

  void list_objects(const Space& space) {
    for (Word* at = words_at(space.region.begin); at < space.top; at += object_words(*at)) {
      if (!is_header(*at)) fail("corrupt heap: %#lx at %#lx is no header", *at, address_of(at));
      objects_.push(at);
    }
  }

  bool is_valid(Word value) const {
    if (!is_object(value)) return true;
    if (is_static(value)) return is_header(*words_at(value));
    return std::binary_search(objects_.begin(), objects_.end(), words_at(value));
  }

  void check_slot(const Word* slot) const {
    if (is_valid(*slot)) return;
    fail("corrupt heap: the slot at %#lx holds %#lx, which is no object", address_of(slot), *slot);
  }

  Buffer<Word*> objects_;  // In order of address.
};

void Heap::validate() { Validator().run(); }

}  // namespace simile::runtime
