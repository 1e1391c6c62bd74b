#include "middle/mono/conventions.h"

namespace simile::mono {
namespace {

constexpr std::size_t kMaxSpreadFields = 12;

}  // namespace

Param closure_param(Types& types, const Symbols& symbols, Type type) {
  const Representation& held = types.representation(type);
  const bool is_spread =
      held.is_boxed() && held.fields.size() <= kMaxSpreadFields &&
      symbols.text(types[type].labels.back()) == std::to_string(types.operand_count(type));
  return {type, is_spread};
}

Param worker_param(Types& types, const core::Program& core, Type type,
                   std::span<const core::Rule> rules, std::size_t position) {
  const Representation& held = types.representation(type);
  if (!held.is_boxed()) return {type, false};
  bool names_all = false;
  for (const core::Rule& rule : rules) {
    const auto& node = core.pats[rule.pats[position]].node;
    if (std::holds_alternative<core::pat::Bind>(node)) return {type, false};
    const auto* record = std::get_if<core::pat::Record>(&node);
    names_all |= record != nullptr && record->fields.size() == types.operand_count(type);
  }
  return {type, names_all && held.fields.size() <= 2 * kMaxSpreadFields};
}

void add_reps(Types& types, const Param& param, std::vector<Rep>& reps) {
  const Representation& held = types.representation(param.type);
  const std::span<const Rep> added =
      param.is_spread ? std::span(held.fields) : std::span(held.leaves);
  reps.insert(reps.end(), added.begin(), added.end());
}

void pass(Emitter& emitter, const Leaves& argument, const Param& param, Values& operands) {
  if (param.is_spread) return emitter.spread(argument, param.type, operands);
  operands.insert(operands.end(), argument.begin(), argument.end());
}

Leaves receive(Emitter& emitter, const Param& param, std::span<const Value>& operands) {
  const Representation& held = emitter.types.representation(param.type);
  const std::span<const Value> own =
      operands.first(param.is_spread ? held.fields.size() : held.leaves.size());
  operands = operands.subspan(own.size());
  return param.is_spread ? emitter.assemble(param.type, own) : Leaves(own);
}

}  // namespace simile::mono
