// What the loader and the interpreter share. README.md has the design.
#pragma once

#include <cstdint>
#include <cstring>

#include "abi/machine.h"

namespace simile::vm {

using abi::Word;

// Code is a run of cells. An instruction is two cells for its handler's address, then its operands.
// A constant or an address takes two cells.
using Cell = std::int32_t;
inline constexpr int kWordCells = sizeof(Word) / sizeof(Cell);
inline constexpr int kHandlerCells = kWordCells;

inline Cell* cells_at(Word address) { return reinterpret_cast<Cell*>(address); }

inline Word word_in(const Cell* cells) {
  Word word = 0;
  std::memcpy(&word, cells, sizeof word);
  return word;
}
inline void set_word(Cell* cells, Word word) { std::memcpy(cells, &word, sizeof word); }

// A slot is an index from the frame pointer, which points to the frame's return address. Slot -1
// is the first parameter.
using Slot = Cell;
constexpr Slot nth_slot(std::uint32_t n) { return -1 - static_cast<Slot>(n); }

// The instructions that the code starts with. Each follows the two cells that a return address
// needs (operations.h), so a function can return to it.
enum class Stub : std::uint8_t {
  Collect,
  Resume,
  RememberedFull,
  StackOverflow,
  ReturnBarrier,
  RaiseBarrier,
  Exit,
  Uncaught,
};
inline constexpr Word kStubBytes = 2 * sizeof(Cell) + sizeof(Word);

// The stub's distance from abi::ImageHeader::code_begin.
constexpr Word offset_of(Stub stub) {
  return kStubBytes * static_cast<Word>(stub) + 2 * sizeof(Cell);
}

// The frame under Stub::Exit holds a handler's record.
inline constexpr Cell kExitFrameWords = 2;

}  // namespace simile::vm
