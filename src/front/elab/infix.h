// Resolves a flat sequence of expressions or patterns by the fixities in scope (Definition §2.6),
// elaborating as it goes. It uses no recursion, since a chain may be long.
#pragma once

#include "front/elab/checker.h"

namespace simile::elab {

template <class Operand, class Nodes, class Id>
Operand Checker::elab_infix(const Nodes& nodes, Items<Id> atoms, Span span) {
  struct Operator {
    std::size_t at;
    Fixity fixity;
  };
  SmallVector<Operator> operators;
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    const Fixity fixity = infix_status(nodes, atoms[at]);
    if (fixity == kNone<Fixity>) continue;
    const bool lacks_left = at == (operators.empty() ? 0 : operators.back().at + 1);
    if (lacks_left || at + 1 == atoms.size()) {
      report_missing_operand(nodes[atoms[at]].span, lacks_left);
      return give_up(atoms, span);
    }
    operators.push_back({at, fixity});
  }
  if (operators.empty()) return elab_application(atoms);

  SmallVector<Operand> operands;
  SmallVector<Operator> waiting;
  const auto reduce = [&] {
    const Operand right = operands.pop_back();
    operands.back() = elab_binary(atoms[waiting.pop_back().at], operands.back(), right);
  };
  const auto binds_first = [&](Operator left, Operator right) {
    if (precedence_of(left.fixity) != precedence_of(right.fixity))
      return left.fixity > right.fixity;
    if (left.fixity != right.fixity) {
      report_mixed_associativity(nodes[atoms[left.at]].span, nodes[atoms[right.at]].span);
    }
    return associativity_of(left.fixity) == syntax::Associativity::Left;
  };
  std::size_t next = 0;
  for (const Operator& op : operators) {
    operands.push_back(elab_application(atoms.subspan(next, op.at - next)));
    while (!waiting.empty() && binds_first(waiting.back(), op)) reduce();
    waiting.push_back(op);
    next = op.at + 1;
  }
  operands.push_back(elab_application(atoms.subspan(next)));
  while (!waiting.empty()) reduce();
  return operands[0];
}

}  // namespace simile::elab
