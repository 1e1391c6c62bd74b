// A function whose registers are assigned, and the layout of its frame.
#pragma once

#include <cstdint>

#include "back/lir/function.h"
#include "back/regalloc/allocation.h"
#include "back/regalloc/flow.h"

namespace simile::emit {

// A frame with a handler starts with its record: the previous handler, then the code.
inline constexpr std::uint32_t kHandlerWords = 2;

struct Allocated {
  const lir::Function* function;
  const regalloc::Flow* flow;
  const regalloc::Allocation* allocation;
  std::uint32_t first_slot;
  std::uint32_t frame_words;

  std::uint32_t slot_of(regalloc::VReg value) const {
    return first_slot + allocation->slots[value];
  }
};

constexpr bool needs_no_code(lir::Op op) {
  return op == lir::Op::Receive || op == lir::Op::Keep || op == lir::Op::Goto;
}

}  // namespace simile::emit
