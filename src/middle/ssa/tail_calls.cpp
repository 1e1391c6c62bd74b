#include "middle/ssa/tail_calls.h"

#include <algorithm>

#include "support/span.h"

namespace simile::ssa {
namespace {

constexpr unsigned kLongestTailChain = 3;

// Whether it is the library's, and so is every function that it can pass control to for good.
bool stays_in_library(const Program& program, FunctionId function, unsigned depth) {
  const Body& body = program.functions[function].body;
  if (program.functions[function].position < kLibraryPositions || depth == 0) return false;
  return std::ranges::all_of(body.blocks, [&](const Block& block) {
    const Instr& last = body.instrs[block.last()];
    if (last.op != Op::TailCall) return last.op != Op::TailApply;
    return last.function() == function || stays_in_library(program, last.function(), depth - 1);
  });
}

}  // namespace

bool keeps_caller(const Program& program, const Instr& instr) {
  return instr.op == Op::TailCall && is_users(instr.position) &&
         stays_in_library(program, instr.function(), kLongestTailChain);
}

}  // namespace simile::ssa
