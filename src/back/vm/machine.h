// What the loader and the interpreter share. README.md has the design.
#pragma once

#include <cstdint>

#include "abi/machine.h"

namespace simile::vm {

using abi::Word;

// Code is a run of cells. An instruction is two cells for its handler's address, then its operands.
// Code and static data lie below 2 GiB, so one cell holds the address of either.
using Cell = std::int32_t;
inline constexpr int kHandlerCells = 2;

// A slot is an index from the frame pointer, which points to the frame's return address. Slot -1
// is the first parameter.
using Slot = Cell;
constexpr Slot nth_slot(std::uint32_t n) { return -1 - static_cast<Slot>(n); }

// Instructions at fixed addresses. Each follows the two cells that a return address needs
// (operations.h), so a function can return to it.
enum class Stub : std::uint8_t {
  Collect,
  Resume,
  RememberedFull,
  ReturnBarrier,
  RaiseBarrier,
  Exit,
  Uncaught,
};
inline constexpr Word kStubBytes = 32;
constexpr Cell address_of(Stub stub) {
  return static_cast<Cell>(abi::kCodeBegin + kStubBytes * (1 + static_cast<Word>(stub)));
}

inline Cell* cells_at(Word address) { return reinterpret_cast<Cell*>(address); }

}  // namespace simile::vm
