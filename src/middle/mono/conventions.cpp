#include "middle/mono/conventions.h"

namespace simile::mono {
namespace {

constexpr std::size_t kMaxSpreadFields = 12;

}  // namespace

Param closure_param(Types& types, Type type) {
  const Representation& held = types.representation(type);
  return {type, held.is_boxed && held.fields.size() <= kMaxSpreadFields && types.is_tuple(type)};
}

ssa::Type closure_type(Emitter& emitter, Type arrow) {
  Types& types = emitter.types;
  const ssa::Type closure = types.leaves(arrow)[0];
  if (emitter.program.classes[closure.object()].has_signature) return closure;
  ssa::Types params;
  add_types(types, closure_param(types, types.operand(arrow, 0)), params);
  const Few<ssa::Type>& results = types.leaves(types.operand(arrow, 1));
  ssa::Class& signature = emitter.program.classes[closure.object()];
  signature.has_signature = true;
  signature.params = std::move(params);
  signature.results.assign(results.begin(), results.end());
  return closure;
}

Param worker_param(Types& types, const core::Program& core, Type type,
                   std::span<const core::Rule> rules, std::size_t position) {
  const Representation& held = types.representation(type);
  if (!held.is_boxed) return {type, false};
  bool names_all = false;
  for (const core::Rule& rule : rules) {
    const auto& node = core.pats[rule.pats[position]].node;
    if (std::holds_alternative<core::pat::Bind>(node)) return {type, false};
    const auto* record = std::get_if<core::pat::Record>(&node);
    names_all |= record != nullptr && record->fields.size() == types.operand_count(type);
  }
  return {type, names_all && held.fields.size() <= 2 * kMaxSpreadFields};
}

void add_types(Types& types, const Param& param, ssa::Types& params) {
  const std::span<const ssa::Type> added =
      param.is_spread ? std::span(types.fields(param.type)) : std::span(types.leaves(param.type));
  params.insert(params.end(), added.begin(), added.end());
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
