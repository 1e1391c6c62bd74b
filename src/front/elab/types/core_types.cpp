#include "front/elab/types/core_types.h"

#include <algorithm>

#include "support/internal_error.h"
#include "support/small_vector.h"

namespace simile::elab {

void CoreTypes::set_parameters(TyNameId name, Tys parameters) {
  std::vector<core::TyVarId> variables;
  for (const Tys group : {parameters, types_[name].captured}) {
    for (const Ty parameter : group) variables.push_back(core::TyVarId{types_[parameter].head});
  }
  program_.types.names[name].parameters = std::move(variables);
}

core::ConId CoreTypes::add_constructor(Symbol name, TyNameId datatype, Ty argument) {
  const core::TypeId type = argument == kNone<Ty> ? kNone<core::TypeId> : convert(argument);
  std::vector<core::ConId>& siblings = program_.types.names[datatype].constructors;
  const auto index = static_cast<std::uint32_t>(siblings.size());
  return siblings.emplace_back(program_.types.constructors.add({name, datatype, index, type}));
}

void CoreTypes::seal(TyNameId name, const TypeFn& hidden) {
  const Tys parameters = types_.new_parameters(types_[name].arity);
  types_[name].hidden = hidden;
  set_parameters(name, parameters);
  const core::TypeId type = convert(types_.apply(hidden, parameters));
  program_.types.names[name].kind = core::TyNameKind::Sealed;
  program_.types.names[name].hidden = type;
}

void CoreTypes::quantify(core::DecId dec, std::span<const core::VarId> bound, Tys parameters) {
  if (std::ranges::any_of(parameters, [&](Ty p) { return types_.kind(p) == TyKind::Flex; })) {
    flexible_decs_.emplace_back(dec, parameters);
    for (const core::VarId var : bound) flexible_vars_[var] = parameters;
    return;
  }
  SmallVector<core::TyVarId> variables;
  for (const Ty parameter : parameters) variables.push_back(core::TyVarId{types_[parameter].head});
  set_variables(dec, variables);
}

void CoreTypes::set_variables(core::DecId dec, std::span<const core::TyVarId> variables) {
  auto& node = program_.decs[dec].node;
  auto* val = std::get_if<core::dec::Val>(&node);
  (val != nullptr ? val->variables : std::get<core::dec::Rec>(node).variables) =
      program_.arena.copy(variables);
}

void CoreTypes::finish() {
  converted_.resize(types_.size(), kNone<core::TypeId>);
  const auto finish_store = [&]<class Id, class Node>(Store<Id, Node>& store, std::uint32_t& done) {
    for (const Id id : IdRange<Id>{done, store.size()})
      store[id].type = convert(inferred(store[id].type));
    done = store.size();
  };
  for (const core::ExpId id : IdRange<core::ExpId>{finished_exps_, program_.exps.size()}) {
    auto* use = std::get_if<core::exp::Variable>(&program_.exps[id].node);
    if (use != nullptr && !use->arguments.empty()) convert_arguments(*use);
  }
  finish_store(program_.vars, finished_vars_);
  finish_store(program_.pats, finished_pats_);
  finish_store(program_.exps, finished_exps_);
  for (const auto& [dec, parameters] : std::exchange(flexible_decs_, {})) {
    std::vector<core::TypeId> types;
    for (const Ty parameter : parameters) expand(parameter, parameter, types);
    SmallVector<core::TyVarId> variables;
    for (const core::TypeId type : types) variables.push_back(program_.types[type].variable);
    set_variables(dec, variables);
  }
}

void CoreTypes::convert_arguments(core::exp::Variable& use) {
  const auto flexible = flexible_vars_.find(use.var);
  if (flexible == flexible_vars_.end()) {
    // The list is this node's own.
    for (const core::TypeId& type : use.arguments)
      const_cast<core::TypeId&>(type) = convert(inferred(type));
    return;
  }
  std::vector<core::TypeId> arguments;
  for (std::size_t i = 0; i < use.arguments.size(); ++i) {
    expand(flexible->second[i], inferred(use.arguments[i]), arguments);
  }
  use.arguments = program_.arena.copy(arguments);
}

// Appends the Core types that `argument` gives to the type variables that `parameter` stands for.
void CoreTypes::expand(Ty parameter, Ty argument, std::vector<core::TypeId>& out) {
  const core::TypeId type = convert(argument);
  if (types_.kind(parameter) != TyKind::Flex) return out.push_back(type);
  const core::Type& record = program_.types[type];
  for (std::size_t i = 0; i < record.labels.size(); ++i) {
    if (types_.field(parameter, record.labels[i]) == kNone<Ty>) out.push_back(record.operands[i]);
  }
}

core::TypeId CoreTypes::convert(Ty type) {
  type = types_.resolve(type);
  if (index_of(type) >= converted_.size()) converted_.resize(types_.size(), kNone<core::TypeId>);
  if (converted_[type] == kNone<core::TypeId>) {
    const core::TypeId converted = convert_new(type);
    converted_[type] = converted;
  }
  return converted_[type];
}

core::TypeId CoreTypes::convert_new(Ty type) {
  const TyNode node = types_[type];
  if (node.kind == TyKind::Flex) return convert_flex(type);
  SmallVector<core::TypeId> operands;
  for (std::size_t i = 0; i < node.count; ++i) operands.push_back(convert(types_.operand(type, i)));
  switch (node.kind) {
    case TyKind::Unknown:
    case TyKind::Error: return program_.types.record({}, {});
    case TyKind::Rigid: return program_.types.variable(core::TyVarId{node.head});
    case TyKind::Named:
      for (const Ty captured : types_[types_.name_of(type)].captured)
        operands.push_back(convert(captured));
      return program_.types.named(types_.name_of(type), operands);
    case TyKind::Record:
      return program_.types.record(types_.labels(types_.shape_of(type)), operands);
    case TyKind::Arrow: return program_.types.arrow(operands[0], operands[1]);
    case TyKind::Link:
    case TyKind::Alias:
    case TyKind::Flex: break;
  }
  internal_error("elab", "an unresolved type node");
}

core::TypeId CoreTypes::convert_flex(Ty flex) {
  const std::span<const Symbol> labels =
      types_.labels(types_.spine(types_.flex_of(flex).spine).labels);
  SmallVector<core::TypeId> fields;
  for (const Symbol label : labels) {
    const Ty known = types_.field(flex, label);
    fields.push_back(known != kNone<Ty> ? convert(known)
                                        : program_.types.variable(program_.types.new_variable()));
  }
  return program_.types.record(labels, fields);
}

}  // namespace simile::elab
