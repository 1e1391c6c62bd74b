// Resolves a flat sequence of expressions or patterns by the fixities in scope (Definition §2.6),
// elaborating as it goes. It uses no recursion, since a chain may be long.
#pragma once

#include <optional>

#include "front/elab/hints/infix_errors.h"
#include "front/elab/rules/rule_context.h"

namespace simile::elab {

// These return kNone unless the phrase is an identifier that is used as an infix operator.
inline Fixity infix_status(RuleContext& cx, const syntax::Ident& ident) {
  const Fixity fixity = cx.scope.infix_status(ident);
  if (fixity != kNone<Fixity>) cx.recorder.infix(ident.name.span, fixity);
  return fixity;
}

template <class Nodes, class Id>
Fixity infix_status(RuleContext& cx, const Nodes& nodes, Id id) {
  const auto* ident = std::get_if<syntax::Ident>(&nodes[id].node);
  return ident == nullptr ? kNone<Fixity> : infix_status(cx, *ident);
}

// Calls `application` on each run of atoms between operators, and `binary` on each operator and its
// operands. Returns nothing, and calls neither, if it reports that an operand is missing.
template <class Operand, class Nodes, class Id, class Application, class Binary>
std::optional<Operand> resolve_infix(RuleContext& cx, const Nodes& nodes, Items<Id> atoms,
                                     Application application, Binary binary) {
  struct Operator {
    std::size_t at;
    Fixity fixity;
  };
  SmallVector<Operator> operators;
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    const Fixity fixity = infix_status(cx, nodes, atoms[at]);
    if (fixity == kNone<Fixity>) continue;
    const bool lacks_left = at == (operators.empty() ? 0 : operators.back().at + 1);
    if (lacks_left || at + 1 == atoms.size()) {
      report_missing_operand(cx, nodes[atoms[at]].span, lacks_left);
      return std::nullopt;
    }
    operators.push_back({at, fixity});
  }
  if (operators.empty()) return application(atoms);

  SmallVector<Operand> operands;
  SmallVector<Operator> waiting;
  const auto reduce = [&](std::size_t end) {
    cx.recorder.operands(nodes[atoms[waiting.back().at]].span, nodes[atoms[end - 1]].span.end);
    const Operand right = operands.pop_back();
    operands.back() = binary(atoms[waiting.pop_back().at], operands.back(), right);
  };
  const auto binds_first = [&](Operator left, Operator right) {
    if (precedence_of(left.fixity) != precedence_of(right.fixity))
      return left.fixity > right.fixity;
    if (left.fixity != right.fixity) {
      report_mixed_associativity(cx, nodes[atoms[left.at]].span, nodes[atoms[right.at]].span);
    }
    return associativity_of(left.fixity) == syntax::Associativity::Left;
  };
  std::size_t next = 0;
  for (const Operator& op : operators) {
    operands.push_back(application(atoms.subspan(next, op.at - next)));
    while (!waiting.empty() && binds_first(waiting.back(), op)) reduce(op.at);
    waiting.push_back(op);
    next = op.at + 1;
  }
  operands.push_back(application(atoms.subspan(next)));
  while (!waiting.empty()) reduce(atoms.size());
  return operands[0];
}

}  // namespace simile::elab
