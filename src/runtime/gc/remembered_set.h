// The slots outside the nursery that may point into it. Compiled code appends to it through State.
#pragma once

#include <span>

#include "runtime/export.h"
#include "runtime/gc/layout.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

class RememberedSet {
 public:
  std::span<Word*> slots() const { return {slots_.begin(), state().remembered}; }
  void clear();
  void make_room();
  // It forgets slots rather than outgrow the heap's limit. The next collection must then be major.
  bool is_complete() const { return is_complete_; }

  // The write barrier, for a slot outside the nursery that was just written.
  void note(Word* slot) {
    if (!is_young(*slot)) return;
    *state().remembered++ = slot;
    if (state().remembered == state().remembered_end) make_room();
  }

 private:
  Buffer<Word*> slots_;  // Its size is the set's capacity.
  bool is_complete_ = true;
};

SIMILE_EXPORT void simile_remembered_full();
SIMILE_EXPORT void simile_copy_elements(Word to, Word to_index, Word from, Word from_index,
                                        Word count);

}  // namespace simile::runtime
