// The verifier's entry point, and its checks of the graph.
#include "middle/ssa/verify.h"

#include <fmt/format.h>

#include <vector>

#include "middle/ssa/print.h"
#include "middle/ssa/verifier.h"
#include "support/internal_error.h"

namespace simile::ssa {
namespace {

void check_blocks(const Verified& subject) {
  const Body& body = subject.body;
  std::vector<bool> is_reached(body.blocks.size());
  std::uint32_t next = 0;
  for (const BlockId id : body.blocks.ids()) {
    const Block& block = body.blocks[id];
    const auto first = id_at<Value>(block.first);
    subject.require(block.first == next && block.first + block.param_count < block.end, first,
                    "a block's bounds are wrong");
    subject.require(id == BlockId{0} || is_reached[index_of(id)], first,
                    "no earlier block goes here");
    next = block.end;
    for (const Value value : block.all()) {
      const Op op = body.instrs[value].op;
      subject.require((op == Op::Param) == (index_of(value) < block.first + block.param_count),
                      value, "a parameter is misplaced");
      subject.require(has(op, kEnds) == (value == block.last()), value,
                      "the end of a block is misplaced");
    }
    for (const Edge& edge : body.edges(id)) {
      subject.require(edge.target != BlockId{0} && index_of(edge.target) < body.blocks.size(),
                      block.last(), "an edge goes nowhere");
      is_reached[index_of(edge.target)] = true;
    }
  }
}

void check_operands(const Verified& subject, const Cfg& cfg, const Store<Value, BlockId>& homes,
                    Value value) {
  for (const Value operand : subject.body.operands(value)) {
    if (is_constant(operand)) {
      subject.require(Program::constant_index(operand) < subject.program.constant_count(), value,
                      "there is no such constant");
    } else {
      subject.require(operand < value && cfg.dominates(homes[operand], homes[value]), value,
                      "an operand does not dominate its use");
    }
  }
}

void check_edges(const Verified& subject, const Cfg& cfg, BlockId block) {
  const Body& body = subject.body;
  const Value last = body.blocks[block].last();
  const Op op = body.instrs[last].op;
  const std::span<const Edge> edges = body.edges(block);
  const std::size_t expected = op == Op::Jump ? 1 : op == Op::Branch || has(op, kTries) ? 2 : 0;
  subject.require(op == Op::Switch ? !edges.empty() : edges.size() == expected, last,
                  "the number of edges is wrong");
  for (const Edge& edge : edges) {
    subject.require(edge.target > block || cfg.dominates(edge.target, block), last,
                    "a loop is irreducible");
    if (op == Op::Jump) continue;
    subject.require(cfg.predecessors(edge.target).size() == 1, last, "an edge is critical");
    subject.require(has(op, kTries) || body.blocks[edge.target].param_count == 0, last,
                    "a block has parameters that no jump passes");
  }
  if (has(op, kTries)) {
    subject.require(body.param_types(edges[1].target) == Types{kException}, last,
                    "a handler does not take an exception");
  }
}

}  // namespace

void Verified::fail(Value at, std::string_view what) const {
  internal_error(blame,
                 fmt::format("{}, at v{} of\n{}", what, index_of(at), Printer(program).text(id)));
}

void verify(const Program& program, FunctionId function, std::string_view blame) {
  const Verified subject{program, function, blame};
  check_blocks(subject);
  const Cfg cfg(subject.body);
  const Store<Value, BlockId> homes = blocks_of(subject.body);
  for (const BlockId block : subject.body.blocks.ids()) {
    check_edges(subject, cfg, block);
    for (const Value value : subject.body.blocks[block].all()) {
      check_operands(subject, cfg, homes, value);
      verify_types(subject, block, value);
    }
  }
  verify_guards(subject, cfg);
}

}  // namespace simile::ssa
