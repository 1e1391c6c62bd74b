// What a selected instruction means. Its registers are in the regalloc::Instr at the same index.
// The first operand there is called `first` below, and the other two are the register, or the base
// and index, of `second`.
#pragma once

#include <cstdint>
#include <vector>

#include "back/lir/plan.h"
#include "back/regalloc/function.h"
#include "back/x64/instruction.h"

namespace simile::x64 {

enum class Form : std::uint8_t {
  Nothing,           // A jump, or the arrival of a value in its fixed register.
  Unary,             // result = mnemonic(second)
  Binary,            // result = mnemonic(first, second); a Neg, Not or SqrtReal has no second
  Checked,           // Binary, raising `exception` on overflow
  Shift,             // Binary, by the register `second`
  Wide,              // rdx:rax = mnemonic(first, second): a division or a whole product
  Update,            // second = mnemonic(second, first or `constant`): most often a Mov
  StoreWithBarrier,  // second = first; the result is a temporary

  // These test `first` against `second`, or `second` against `constant`. With an Add, Sub or Imul
  // the test is a Binary into the result.
  Set,
  Compare,  // Only sets the flags, for the Cmovs that follow.
  Check,    // Raises `exception` unless the condition holds.
  Branch,

  Switch,      // On `first`; the result is a temporary.
  CheckLimit,  // Calls the collector if the allocation limit is passed.
  // Allocates `second` bytes with the header `first`. It zeroes the last word, or all with
  // `zeroes_all`.
  NewSequence,
  NewLarge,   // Has the runtime allocate an object with the header `first`.
  Call,       // Calls `second`.
  TryCall,    // Likewise, under a handler.
  Landing,    // Where a handler starts.
  TailCall,   // Jumps to `second`.
  LastCall,   // A tail call that returns through this function.
  CallC,      // Calls the C function at `second`, with `constant` words on the stack.
  CallPureC,  // Likewise, for one that cannot collect.
  Return,
  Origin,  // Records where an exception is raised. In library code, the result is a temporary.
  Raise,
  Unreachable,
};

struct Operation {
  Form form;
  Mnemonic mnemonic = Mnemonic::Mov;
  std::uint8_t size = 8;
  Condition condition = Condition::Overflow;
  lir::Barrier barrier = lir::Barrier::None;
  bool zeroes_all = false;
  lir::Address exception = 0;
  std::uint32_t position = 0;
  Operand second;
  Operand constant;
};

// A function after instruction selection.
struct Selection {
  regalloc::Function function;
  std::vector<Operation> operations;
  bool has_handler = false;
};

}  // namespace simile::x64
