// The VM calls each function of the runtime at its own type. It calls other C directly for the
// common signatures, and through libffi for the rest.
#pragma once

#include <ffi.h>

#include <vector>

#include "back/bytecode/module.h"
#include "back/vm/machine.h"
#include "back/vm/opcodes.h"
#include "runtime/control/function_table.h"

namespace simile::vm {

// An imported function, ready to be called. `interface` points into `types`, so it cannot be
// copied.
struct Foreign {
  static constexpr std::size_t kMaxWords = 6;
  static constexpr std::size_t kMaxReals = 2;

  // Ends the program if nothing defines the function.
  explicit Foreign(const bytecode::Import& import);
  Foreign(const Foreign&) = delete;
  Foreign& operator=(const Foreign&) = delete;

  void* address = nullptr;  // It is null for an indirect call, whose first argument gives it.
  runtime::Caller caller = nullptr;  // For Opcode::CallTyped.
  Word result_mask;
  Opcode opcode = Opcode::CallFfi;  // The instruction that calls it.
  std::vector<ffi_type*> types;
  mutable ffi_cif interface {};
};

// Ends the program if the module calls a function of the runtime at a wrong type, by one of its
// imports from `first` on.
void check_runtime_calls(const bytecode::Module& module, std::size_t first);

// The arguments are the first slots of `frame`.
Word call_with_ffi(const Foreign& callee, Word* frame);

}  // namespace simile::vm
