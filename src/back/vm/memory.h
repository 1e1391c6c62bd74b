// The addresses of a loaded program's code and data. They are reserved together, since the image's
// tables hold 32-bit offsets, and they become memory only as they are filled.
#pragma once

#include "back/bytecode/module.h"
#include "back/vm/machine.h"
#include "runtime/os/memory.h"

namespace simile::vm {

// A range that is filled from its beginning, and is zero at first.
class Area {
 public:
  // `contents` completes the message "the program has too ...".
  Area(runtime::Region region, const char* contents)
      : region_(region), top_(region.begin), usable_end_(region.begin), contents_(contents) {}

  const runtime::Region& region() const { return region_; }
  Word top() const { return top_; }

  // Returns the address of that many new bytes, or ends the program if there is no room.
  Word take(Word bytes) {
    top_ += bytes;
    if (top_ > usable_end_) grow();
    return top_ - bytes;
  }

 private:
  void grow();

  runtime::Region region_;
  Word top_;
  Word usable_end_;
  const char* contents_;
};

enum class Growth : std::uint8_t { Closed, Open };  // Whether more may be added to the module.

struct Memory {
  Area code;
  Area data;
  Area roots;  // The globals of type ptr.
};

Memory reserve_memory(const bytecode::Module& module, Growth growth);

}  // namespace simile::vm
