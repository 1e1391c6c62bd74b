// A compiled function. It holds no address, so it can be made on any core, and put anywhere.
#pragma once

#include <cstdint>
#include <vector>

#include "back/lir/symbol.h"

namespace simile::lir {

inline constexpr std::uint32_t kFunctionAlignment = 16;

// The bytes at `offset` refer to `symbol + addend`. Any label stands for the function's start.
struct Relocation {
  std::uint32_t offset;
  Symbol symbol;
  std::int32_t addend;
  bool takes_address;  // If not, it is a call or a jump.
};

struct CallSite {
  std::uint32_t offset;    // Of the return address.
  std::uint32_t frame;     // An index into Code::frames.
  std::uint32_t position;  // As middle/ssa/places.h says, or 0.
};

// What a debugger starts from, to find the return address and the caller's frame.
enum class FrameBase : std::uint8_t {
  Stack,    // The stack pointer. The frame has `words`, as abi::Stretch counts them.
  Kept,     // Likewise, but C's stack is in use, and Convention::kept holds the other's pointer.
  Enter,    // The stack pointer, at a frame that also holds the registers that C preserves.
  Entered,  // The word at the stack pointer, which is the address of such a frame.
  Barrier,  // The stack pointer. The runtime has the return address that was just below it.
  None,
};

struct Unwind {
  FrameBase base = FrameBase::Stack;
  std::uint32_t words = 0;

  bool operator==(const Unwind&) const = default;
};

// The code from `offset` up to the next stretch.
struct Stretch {
  std::uint32_t offset;
  std::uint32_t position;
  Unwind unwind;
};

struct Code {
  std::vector<std::uint8_t> bytes;
  std::uint32_t alignment = kFunctionAlignment;
  std::vector<Relocation> relocations;
  std::vector<CallSite> call_sites;  // In order of offset.
  std::vector<Stretch> stretches;    // Likewise. The first is at 0.
  // The words of abi::Frames and of abi::SlotTrees. They refer to a tree by the offset in bytes of
  // its second word.
  std::vector<std::uint32_t> frames;
  std::vector<std::uint32_t> slot_trees;
};

}  // namespace simile::lir
