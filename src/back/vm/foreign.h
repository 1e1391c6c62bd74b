// Calls of C: direct for the common signatures, and through libffi for the rest.
#pragma once

#include <ffi.h>

#include <vector>

#include "back/bytecode/module.h"
#include "back/vm/machine.h"
#include "back/vm/opcodes.h"

namespace simile::vm {

// It points into itself, so it stays where it is made.
struct Foreign {
  static constexpr std::size_t kMaxWords = 6;
  static constexpr std::size_t kMaxReals = 2;

  // Ends the program if nothing defines the function.
  explicit Foreign(const bytecode::Import& import);
  Foreign(const Foreign&) = delete;
  Foreign& operator=(const Foreign&) = delete;

  void* address = nullptr;  // Stays null if the first argument gives it.
  Word result_mask;
  Opcode opcode = Opcode::CallFfi;  // The instruction that calls it.
  std::vector<ffi_type*> types;
  mutable ffi_cif interface {};
};

// The arguments are the first slots of `frame`.
Word call_with_ffi(const Foreign& callee, Word* frame);

}  // namespace simile::vm
