// Replaces a small loop that takes a few turns, whose number is known, by copies of its body.
#include <algorithm>

#include "middle/passes/inner_loops.h"
#include "middle/passes/passes.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

constexpr std::int64_t kMostTurnsUnrolled = 16;
constexpr std::int64_t kLargestUnrolled = 160;
constexpr int kDeepestNestUnrolled = 3;

// The value that an operand of the header's test has in a turn.
std::optional<std::int64_t> value_in_turn(const Program& program, const Body& body,
                                          const InnerLoop& loop, Value value, std::int64_t turn) {
  const auto small = [](std::optional<std::int64_t> number) {
    return number && *number > INT32_MIN / 2 && *number < INT32_MAX / 2 ? number : std::nullopt;
  };
  if (is_constant(value)) return small(signed_number(program, value));
  const std::size_t position = index_of(value) - body.blocks[loop.header()].first;
  if (position >= body.blocks[loop.header()].param_count) return std::nullopt;
  const auto first =
      small(signed_number(program, body.operands(body.last(loop.entries[0]))[position]));
  const std::optional<std::int64_t> stride = stride_of(program, body, loop, value);
  return first && stride ? std::optional(*first + turn * *stride) : std::nullopt;
}

bool has_few_turns(const Program& program, const Body& body, const InnerLoop& loop) {
  const Instr& end = body.last(loop.header());
  if (loop.entries.size() != 1 || end.op != Op::Branch) return false;
  const Value test = body.operands(end)[0];
  const Op op = body.instrs[test].op;
  const std::span<const Edge> edges = body.edges(loop.header());
  const bool stays_on = loop.holds(edges[0].target);
  if ((op != Op::Less && op != Op::Equal) || stays_on == loop.holds(edges[1].target)) return false;
  for (std::int64_t turn = 0; turn <= kMostTurnsUnrolled && turn * loop.size <= kLargestUnrolled;
       ++turn) {
    const auto left = value_in_turn(program, body, loop, body.operands(test)[0], turn);
    const auto right = value_in_turn(program, body, loop, body.operands(test)[1], turn);
    if (!left || !right) return false;
    if ((op == Op::Less ? *left < *right : *left == *right) != stays_on) return true;
  }
  return false;
}

// Adds the blocks by which the body leaves the loop, if they can be copied with it.
bool take_ways_out(const Body& body, InnerLoop& loop) {
  std::vector<BlockId> blocks = loop.blocks;
  for (const BlockId block : loop.blocks) {
    const auto calls = [&](Value value) { return has(body.instrs[value].op, kCalls); };
    if (std::ranges::any_of(body.blocks[block].all(), calls)) return false;
    for (const Edge& edge : body.edges(block)) {
      if (block == loop.header() || loop.holds(edge.target)) continue;
      if (body.last(block).op == Op::Jump || !is_short_way_out(body, edge.target)) return false;
      blocks.push_back(edge.target);
    }
  }
  loop.blocks = std::move(blocks);
  return true;
}

class LoopUnroller final : public Copier {
 public:
  LoopUnroller(Builder& code, const Function& function, std::span<const InnerLoop> loops)
      : Copier(code, function), loops_(loops) {}

 private:
  // The last copy of the header is the one that leads to what follows the loop.
  bool enter(BlockId block) override {
    if (loops_.empty() || loops_[0].header() != block) return Copier::enter(block);
    for (bool goes_on = true; goes_on;) {
      for (const BlockId each : loops_[0].blocks) {
        const bool is_reached = copy_block(each);
        if (each == block) goes_on = is_reached;
      }
    }
    loops_ = loops_.subspan(1);
    return false;
  }

  bool copy_block(BlockId block) {
    if (!code_.begin(label_of(block), &arguments_)) return false;
    relabel(block);
    copy_begun(block, arguments_);
    return true;
  }

  std::span<const InnerLoop> loops_;
};

}  // namespace

Rewritten unroll_loops(Program& program, const Function& function) {
  std::optional<Function> unrolled;
  for (int depth = 0; depth < kDeepestNestUnrolled; ++depth) {
    const Function& source = unrolled ? *unrolled : function;
    std::vector<InnerLoop> loops = inner_loops(source.body);
    std::erase_if(loops, [&](InnerLoop& loop) {
      return !has_few_turns(program, source.body, loop) || !take_ways_out(source.body, loop);
    });
    if (loops.empty()) break;
    Body body = rewrite<LoopUnroller>(program, source, {}, loops);
    if (!unrolled) unrolled = function;
    unrolled->body = std::move(body);
    if (Rewritten tidied = tidy(program, *unrolled)) unrolled->body = std::move(*tidied);
  }
  return unrolled ? Rewritten(std::move(unrolled->body)) : std::nullopt;
}

}  // namespace simile::ssa
