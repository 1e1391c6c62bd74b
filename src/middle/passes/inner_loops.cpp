#include "middle/passes/inner_loops.h"

#include <algorithm>

#include "middle/ssa/fold.h"

namespace simile::ssa {
namespace {

constexpr std::uint32_t kLargestInnerLoop = 120;
constexpr std::uint32_t kLongestWayOut = 8;
constexpr std::int64_t kLargestDisplacement = 256;
constexpr int kMostDisplacements = 16;

}  // namespace

std::vector<InnerLoop> inner_loops(const Body& body) {
  if (!has_loop(body)) return {};
  const Cfg cfg(body);
  const Loops nest(body, cfg);
  std::vector<InnerLoop> loops;
  Store<BlockId, std::uint32_t> numbers(body.blocks.size());  // By header.
  for (const BlockId block : body.blocks.ids()) {
    const BlockId header = nest.loop_of(block);
    if (header == kNone<BlockId>) continue;
    if (header == block) {
      if (nest.parent(header) != kNone<BlockId>)
        loops[numbers[nest.parent(header)]].size = kLargestInnerLoop + 1;
      numbers[header] = loops.size();
      InnerLoop& loop = loops.emplace_back();
      for (const BlockId source : cfg.predecessors(header))
        (source < header ? loop.entries : loop.latches).push_back(source);
    }
    InnerLoop& loop = loops[numbers[header]];
    loop.blocks.push_back(block);
    for (const Value value : body.blocks[block].all())
      loop.size += info_of(body.instrs[value].op).size;
    loop.size += body.edges(block).size() / 2;
  }
  std::erase_if(loops, [](const InnerLoop& loop) { return loop.size > kLargestInnerLoop; });
  return loops;
}

bool is_short_way_out(const Body& body, BlockId block) {
  return body.edges(block).empty() && body.blocks[block].all().size() <= kLongestWayOut;
}

std::optional<std::int64_t> signed_number(const Program& program, Value value) {
  if (!is_constant(value)) return std::nullopt;
  const Constant& constant = program.constant(value);
  if (constant.rep() != Rep::W32 && constant.rep() != Rep::W64) return std::nullopt;
  return as_signed(constant.bits, constant.rep());
}

Displaced displaced(const Program& program, const Body& body, Value value) {
  Displaced sum{value};
  for (int i = 0; i < kMostDisplacements && !is_constant(sum.base); ++i) {
    const Forms* const forms = forms_of(body.instrs[sum.base].op);
    if (forms == nullptr || forms->wrapping == Op::Mul ||
        is_overflow_test(body.instrs[sum.base].op))
      break;
    const std::optional<std::int64_t> number = signed_number(program, body.operands(sum.base)[1]);
    if (!number || *number < -kLargestDisplacement || *number > kLargestDisplacement) break;
    sum = {body.operands(sum.base)[0],
           sum.offset + (forms->wrapping == Op::Add ? *number : -*number)};
  }
  return sum;
}

std::optional<std::int64_t> stride_of(const Program& program, const Body& body,
                                      const InnerLoop& loop, Value param) {
  const std::size_t position = index_of(param) - body.blocks[loop.header()].first;
  std::optional<std::int64_t> stride;
  for (const BlockId latch : loop.latches) {
    const Displaced next = displaced(program, body, body.operands(body.last(latch))[position]);
    if (next.base != param || next.offset == 0 || stride.value_or(next.offset) != next.offset)
      return std::nullopt;
    stride = next.offset;
  }
  return std::abs(stride.value_or(0)) <= kLargestDisplacement ? stride : std::nullopt;
}

}  // namespace simile::ssa
