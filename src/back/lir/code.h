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
  std::uint32_t position;  // In the source, or 0.
};

struct Code {
  std::vector<std::uint8_t> bytes;
  std::uint32_t alignment = kFunctionAlignment;
  std::vector<Relocation> relocations;
  std::vector<CallSite> call_sites;  // In order of offset.
  // The words of abi::Frames and of abi::SlotTrees. They refer to a tree by the offset in bytes of
  // its second word.
  std::vector<std::uint32_t> frames;
  std::vector<std::uint32_t> slot_trees;
};

}  // namespace simile::lir
