// The stress mode's check that every reachable pointer slot holds an immediate or the address of an
// object. Dead objects may remain among the oldest, and their slots mean nothing.
#include <algorithm>
#include <utility>

#include "runtime/control/failure.h"
#include "runtime/gc/heap.h"
#include "runtime/gc/mutator.h"
#include "runtime/gc/slots.h"

namespace simile::runtime {
namespace {

class Validator {
 public:
  void run(const OldSpace& old, const LargeSpace& large) {
    for (const Region chunk : old.chunks) list_objects(chunk);
    large.for_each_object([&](Word* object) { objects_.push(object); });
    if (!std::is_sorted(objects_.begin(), objects_.end())) {
      std::sort(objects_.begin(), objects_.end());
    }
    is_reached_.resize(objects_.size());
    std::fill(is_reached_.begin(), is_reached_.end(), false);

    const auto check = [this](Word* slot) { check_slot(slot); };
    check_each_once([](auto visit) { heap.for_each_root(visit); });
    ml_stack().place_watermarks();
    check(&heap.caught);
    heap.finalizers.for_each_key(check);
    while (!pending_.empty()) {
      Word* object = pending_.pop();
      if (kind_of(*object) == ObjectKind::Weak) check(object + 1);
      if (kind_of(*object) == ObjectKind::Stack) {
        check_each_once([=](auto visit) { for_each_slot(object, *object, visit); });
      } else {
        for_each_slot(object, *object, check);
      }
    }
  }

 private:
  static bool is_header(Word word) { return word % 2 == 1 && kind_of(word) <= ObjectKind::Weak; }

  void list_objects(Region chunk) {
    Word* at = words_at(chunk.begin);
    for (; address_of(at) < chunk.end(); at += object_words(*at)) {
      if (!is_header(*at)) fail("corrupt heap: %#lx at %#lx is no header", *at, address_of(at));
      objects_.push(at);
    }
    if (address_of(at) != chunk.end()) fail("corrupt heap: an object crosses %#lx", chunk.end());
  }

  // Compaction would move a pointer twice if a frame's description listed its slot twice.
  template <class ForEachSlot>
  void check_each_once(ForEachSlot for_each) {
    slots_.clear();
    for_each([this](Word* slot) { slots_.push(slot); });
    std::sort(slots_.begin(), slots_.end());
    Word** const repeated = std::adjacent_find(slots_.begin(), slots_.end());
    if (repeated != slots_.end())
      fail("corrupt stack: %#lx is listed twice", address_of(*repeated));
    for (const Word* slot : slots_) check_slot(slot);
  }

  // Returns whether the value is valid.
  bool reach(Word value) {
    if (!is_object(value)) return true;
    if (is_static(value)) return is_header(*words_at(value));
    Word** const found = std::lower_bound(objects_.begin(), objects_.end(), words_at(value));
    if (found == objects_.end() || *found != words_at(value)) return false;
    if (!std::exchange(is_reached_[found - objects_.begin()], true)) pending_.push(*found);
    return true;
  }

  void check_slot(const Word* slot) {
    if (reach(*slot)) return;
    fail("corrupt heap: the slot at %#lx holds %#lx, which is no object", address_of(slot), *slot);
  }

  Buffer<Word*> objects_;  // In order of address.
  Buffer<bool> is_reached_;
  Buffer<Word*> pending_;
  Buffer<Word*> slots_;
};

}  // namespace

void Heap::validate() const { Validator().run(old_, large_); }

}  // namespace simile::runtime
