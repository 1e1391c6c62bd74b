// Makes the blocks of each loop contiguous, as register allocation and layout want them.
#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/ssa/cfg.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

// `members` lists a loop's own blocks, and the headers of the loops directly inside it.
void place(const Store<BlockId, std::vector<BlockId>>& members, BlockId header,
           std::vector<BlockId>& order) {
  order.push_back(header);
  for (const BlockId member : members[header]) place(members, member, order);
}

}  // namespace

Rewritten order_blocks(Program& program, const Function& function) {
  const Body& body = function.body;
  if (!has_loop(body)) return std::nullopt;
  const Loops loops(body, Cfg(body));
  Store<BlockId, std::vector<BlockId>> members(body.blocks.size());
  for (const BlockId block : body.blocks.ids()) {
    if (block == BlockId{0}) continue;
    const BlockId around =
        loops.loop_of(block) == block ? loops.parent(block) : loops.loop_of(block);
    members[around == kNone<BlockId> ? BlockId{0} : around].push_back(block);
  }
  std::vector<BlockId> order;
  place(members, BlockId{0}, order);
  if (std::ranges::is_sorted(order)) return std::nullopt;
  return rewrite<Copier>(program, function, order);
}

}  // namespace simile::ssa
