// The small innermost loops of a function, which the passes that copy turns of a loop work on.
#pragma once

#include <optional>
#include <vector>

#include "middle/ssa/cfg.h"
#include "middle/ssa/program.h"

namespace simile::ssa {

struct InnerLoop {
  std::vector<BlockId> blocks;   // In order, from the header on.
  std::vector<BlockId> entries;  // The blocks that jump to the header from outside,
  std::vector<BlockId> latches;  // and from inside.
  std::uint32_t size = 0;        // Roughly, in machine instructions.

  BlockId header() const { return blocks[0]; }
  bool holds(BlockId block) const { return std::ranges::binary_search(blocks, block); }
};

std::vector<InnerLoop> inner_loops(const Body& body);

// Whether the block is short and leaves the function, so that each copy of a turn can have its own.
bool is_short_way_out(const Body& body, BlockId block);

// A value as another one plus a constant, if overflow is ignored.
struct Displaced {
  Value base;
  std::int64_t offset = 0;
};
Displaced displaced(const Program& program, const Body& body, Value value);

// The small constant that each turn adds to a parameter of the header.
std::optional<std::int64_t> stride_of(const Program& program, const Body& body,
                                      const InnerLoop& loop, Value param);

// A constant of 32 or 64 bits, read as signed.
std::optional<std::int64_t> signed_number(const Program& program, Value value);

}  // namespace simile::ssa
