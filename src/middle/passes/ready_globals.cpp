#include "middle/passes/ready_globals.h"

#include <algorithm>

#include "support/graph.h"

namespace simile::ssa {
namespace {

// Backwards, since a later initialiser may clear what an earlier one has set.
void rank_globals(Program& program) {
  for (Global& global : program.globals) global.rank = UINT32_MAX - 1;  // It may never be set.
  for (auto rank = static_cast<std::uint32_t>(program.initialisers.size()); rank-- > 0;) {
    for (const Instr& instr : program.functions[program.initialisers[rank]].body.instrs) {
      if (instr.op == Op::SetGlobal) program.globals[instr.global()].rank = rank;
    }
  }
}

// Its nodes are the functions, and then the constants.
Graph graph_of_mentions(const Program& program) {
  Graph graph;
  const auto mention = [&](std::span<const Value> values) {
    for (const Value value : values) {
      if (is_constant(value) && program.constant(value).kind != ConstantKind::Bits)
        graph.add_edge(program.functions.size() + Program::constant_index(value));
    }
  };
  for (const Function& function : program.functions) {
    graph.add_node();
    for (const Instr& instr : function.body.instrs) {
      if (names_function(instr.op)) graph.add_edge(instr.ref);
      mention(function.body.operands(instr));
    }
  }
  for (std::uint32_t i = 0; i < program.constant_count(); ++i) {
    const Constant& constant = program.constant(Program::constant_at(i));
    graph.add_node();
    if (constant.function != kNone<FunctionId>) graph.add_edge(index_of(constant.function));
    mention(constant.fields);
  }
  return graph;
}

}  // namespace

void find_ready_globals(Program& program) {
  rank_globals(program);
  const Graph mentions = graph_of_mentions(program);
  std::vector<std::uint32_t> ready(mentions.size());
  for (const FunctionId id : program.functions.ids()) {
    for (const Instr& instr : program.functions[id].body.instrs) {
      if (instr.op == Op::GetGlobal)
        ready[index_of(id)] =
            std::max(ready[index_of(id)], program.globals[instr.global()].rank + 1);
    }
  }
  const Graph cycles = strong_components(mentions);
  for (Graph::Node cycle = 0; cycle < cycles.size(); ++cycle) {
    std::uint32_t most = 0;
    for (const Graph::Node member : cycles.successors(cycle)) {
      most = std::max(most, ready[member]);
      for (const Graph::Node other : mentions.successors(member))
        most = std::max(most, ready[other]);
    }
    for (const Graph::Node member : cycles.successors(cycle)) ready[member] = most;
  }
  for (const FunctionId id : program.functions.ids())
    program.functions[id].ready_globals = ready[index_of(id)];
}

}  // namespace simile::ssa
