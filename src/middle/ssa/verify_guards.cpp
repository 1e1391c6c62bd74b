// Checks that each narrowing stands below its test, and that each global is read only once set.
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "middle/ssa/verifier.h"

namespace simile::ssa {
namespace {

// The constant that the block's branch compares some value with, or null.
const Constant* compared_constant(const Verified& subject, BlockId block, Value& compared) {
  const Body& body = subject.body;
  if (body.last(block).op != Op::Branch) return nullptr;
  const Value condition = body.operands(body.last(block))[0];
  if (is_constant(condition) || body.instrs[condition].op != Op::Equal) return nullptr;
  const std::span<const Value> sides = body.operands(condition);
  compared = sides[0];
  return is_constant(sides[1]) ? &subject.program.constant(sides[1]) : nullptr;
}

// Where the block's test sends control if `guard` has this value.
BlockId outcome(const Verified& subject, BlockId block, Value guard, std::uint64_t value) {
  const std::span<const Edge> edges = subject.body.edges(block);
  if (subject.body.last(block).op == Op::Switch) {
    const auto found =
        std::ranges::lower_bound(edges.begin(), edges.end() - 1, value, {}, &Edge::value);
    return (found->value == value ? *found : edges.back()).target;
  }
  Value compared = kNone<Value>;
  const Constant* constant = compared_constant(subject, block, compared);
  const bool truth =
      constant != nullptr && compared == guard ? constant->bits == value : value != 0;
  return edges[truth ? 0 : 1].target;
}

// Threading can copy a test to each way into a block, so that no one copy dominates it.
bool is_tested_on_every_path(const Verified& subject, const Cfg& cfg, BlockId home, Value guard,
                             std::uint64_t value, std::span<const BlockId> tests) {
  std::vector<BlockId> pending{home};
  std::unordered_set<BlockId> seen{home};
  while (!pending.empty()) {
    const BlockId block = pending.back();
    pending.pop_back();
    // The guard dominates its use, so this is the block that computes it.
    if (subject.body.blocks[block].first <= index_of(guard)) return false;
    for (const BlockId source : cfg.predecessors(block)) {
      const bool passes = std::ranges::binary_search(tests, source) &&
                          outcome(subject, source, guard, value) == block;
      if (!passes && seen.insert(source).second) pending.push_back(source);
    }
  }
  return true;
}

void check_narrowings(const Verified& subject, const Cfg& cfg) {
  const Body& body = subject.body;
  std::unordered_map<Value, std::vector<BlockId>> tests;  // The blocks that test each value.
  for (const BlockId block : body.blocks.ids()) {
    for (const Value value : body.blocks[block].body()) {
      const Instr& instr = body.instrs[value];
      if (instr.op != Op::Narrow || is_constant(body.operands(instr)[1])) continue;
      const Value guard = body.operands(instr)[1];
      const auto leads_here = [&](BlockId test) {
        return cfg.dominates(outcome(subject, test, guard, instr.field), block);
      };
      const bool is_tested =
          std::any_of(tests[guard].rbegin(), tests[guard].rend(), leads_here) ||
          is_tested_on_every_path(subject, cfg, block, guard, instr.field, tests[guard]);
      subject.require(is_tested, value, "a value is narrowed where its test has not passed");
    }
    const Instr& end = body.last(block);
    if (end.op != Op::Branch && end.op != Op::Switch) continue;
    tests[body.operands(end)[0]].push_back(block);
    Value compared = kNone<Value>;
    if (compared_constant(subject, block, compared) != nullptr) tests[compared].push_back(block);
  }
}

// A closure of a function exists only once the globals which that function needs are set. So below
// a test that recognises its code, those globals may be read too.
void check_globals(const Verified& subject) {
  const Body& body = subject.body;
  Store<BlockId, std::uint32_t> ready(body.blocks.size(), UINT32_MAX);
  ready[BlockId{0}] = subject.function.ready_globals;
  for (const BlockId block : body.blocks.ids()) {
    for (const Value value : body.blocks[block].body()) {
      const Instr& instr = body.instrs[value];
      subject.require(
          instr.op != Op::GetGlobal || subject.program.globals[instr.global()].rank < ready[block],
          value, "a global is read where it may not have been set");
    }
    Value compared = kNone<Value>;
    const Constant* code = compared_constant(subject, block, compared);
    const std::span<const Edge> edges = body.edges(block);
    for (const Edge& edge : edges) {
      std::uint32_t passed = ready[block];
      if (&edge == edges.data() && code != nullptr && code->kind == ConstantKind::Code)
        passed = std::max(passed, subject.program.functions[code->function].ready_globals);
      ready[edge.target] = std::min(ready[edge.target], passed);
    }
  }
}

}  // namespace

void verify_guards(const Verified& subject, const Cfg& cfg) {
  check_narrowings(subject, cfg);
  check_globals(subject);
}

}  // namespace simile::ssa
