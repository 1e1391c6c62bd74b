// Type schemes and type functions: closure, instantiation and realisation (Definition §4.4, §4.5,
// §4.8 and §5.2).
#include <algorithm>

#include "front/elab/types/type_graph.h"
#include "support/small_vector.h"

namespace simile::elab {

using enum TyKind;

// An overloaded unknown is never generalised: a later use, or the default, decides it.
Tys TypeGraph::generalise(Tys types, Time since) {
  SmallVector<Ty> parameters;
  for (const Ty part : parts(types, since)) {
    TyNode& node = nodes_[part];
    if (node.kind == Unknown && node.classes == 0) {
      node.kind = Rigid;
      node.head = index_of(core_.new_variable());
      node.first = index_of(kNone<Symbol>);
    }
    if (node.kind == Rigid || node.kind == Flex) parameters.push_back(part);
  }
  return arena_.copy(parameters);
}

Walk TypeGraph::instantiate(Tys parameters) {
  SmallVector<Ty> unknowns;
  for (const Ty parameter : parameters) {
    const TyNode node = nodes_[parameter];
    // substitute() copies a flexible record when it meets it, with its fields.
    unknowns.push_back(node.kind == Flex ? kNone<Ty> : unknown(node.classes, node.demand));
  }
  return replace(parameters, unknowns);
}

Walk TypeGraph::replace(Tys parameters, Tys arguments) {
  Walk walk = new_walk(UINT32_MAX);
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    TyNode& node = nodes_[parameters[i]];
    node.mark = walk.mark;
    node.memo = arguments[i];
    walk.since = std::min(walk.since, node.time);
  }
  return walk;
}

// A node like `type`, with other operands.
Ty TypeGraph::rebuild(Ty type, Tys operands) {
  const TyNode node = nodes_[type];
  if (node.kind == Named) return named(name_of(type), operands);
  if (node.kind != Flex) return compound(node.kind, node.head, operands);
  const Ty copy = flex(shape_of(type), operands, flex_of(type).spine);
  nodes_[copy].demand = node.demand;
  return copy;
}

Ty TypeGraph::substitute(const Walk& walk, Ty type) {
  type = skip_links(type);
  const TyNode node = nodes_[type];
  if (!node.open || node.time < walk.since) return type;
  const bool is_marked = node.mark == walk.mark;
  if (is_marked && node.memo != kNone<Ty>) return node.memo;
  if (node.count == 0 && !is_marked) return type;
  if (node.kind == Flex && !is_marked) return type;
  SmallVector<Ty> operands;
  bool changed = is_marked;
  for (std::size_t i = 0; i < node.count; ++i) {
    const Ty part = skip_links(operands_[node.first + i]);
    operands.push_back(substitute(walk, part));
    changed |= operands.back() != part;
  }
  const Ty copy = changed ? rebuild(type, operands) : type;
  if (size() - walk.nodes_before > kMaxInstanceNodes) throw TooLarge();
  nodes_[type].mark = walk.mark;
  nodes_[type].memo = copy;
  return copy;
}

void TypeGraph::admit_abstypes(Tys parameters, Time since) {
  for (const Ty parameter : parameters) {
    TyNode& node = nodes_[parameter];
    if (node.time >= since) node.demand = std::min(node.demand, Demand::EqualityOrAbstype);
  }
}

Scheme TypeGraph::with_new_parameters(const Scheme& scheme) {
  if (scheme.parameters.empty()) return scheme;
  const std::span<Ty> parameters = arena_.copy(scheme.parameters);
  for (Ty& parameter : parameters) {
    parameter = rigid(Symbol{nodes_[parameter].first}, nodes_[parameter].demand != Demand::Nothing);
  }
  return {parameters, substitute(replace(scheme.parameters, parameters), scheme.body)};
}

Tys TypeGraph::new_parameters(std::size_t count) {
  SmallVector<Ty> parameters;
  while (parameters.size() < count) parameters.push_back(rigid(kNone<Symbol>, false));
  return arena_.copy(parameters);
}

TypeFn TypeGraph::function(Scheme scheme) {
  const Ty body = resolve(scheme.body);
  const Tys parameters = scheme.parameters;
  bool is_name = kind(body) == Named && nodes_[body].count == parameters.size();
  for (std::size_t i = 0; is_name && i < parameters.size(); ++i) {
    is_name = resolve(operand(body, i)) == parameters[i];
  }
  if (is_name) return {.name = name_of(body)};
  // An alias's arguments count as part of it, so one that ignores a parameter cannot be kept.
  bool keeps_alias = nodes_[body].count > 0;
  if (keeps_alias && !parameters.empty()) {
    parts({&body, 1}, nodes_[parameters[0]].time);
    keeps_alias = std::ranges::all_of(parameters, [&](Ty p) { return nodes_[p].mark == marks_; });
  }
  return {.keeps_alias = keeps_alias, .scheme = scheme};
}

TypeFn TypeGraph::synonym(TyNameId name) {
  const Tys parameters = new_parameters(names_[name].arity);
  // named() might return a shared node, but the body is what tells abbreviations apart.
  const Ty body = compound(Named, index_of(name), parameters, names_[name].time);
  return {.name = name, .keeps_alias = true, .scheme = {parameters, body}};
}

std::size_t TypeGraph::arity(const TypeFn& function) const {
  return function.is_name() ? names_[function.name].arity : function.scheme.parameters.size();
}

Ty TypeGraph::apply(const TypeFn& function, Tys arguments) {
  if (function.is_name()) return named(function.name, arguments);
  if (function.scheme.parameters.empty()) return function.scheme.body;
  return substitute(replace(function.scheme.parameters, arguments), function.scheme.body);
}

Ty TypeGraph::abbreviate(const TypeFn& function, Tys arguments) {
  const Ty expansion = apply(function, arguments);
  if (!function.keeps_alias) return expansion;
  SmallVector<Ty> operands;
  operands.push_back(expansion);
  for (const Ty argument : arguments) operands.push_back(argument);
  return compound(Alias, index_of(function.scheme.body), operands);
}

Ty TypeGraph::realise(const Walk& walk, Ty type) {
  type = skip_links(type);
  const TyNode node = nodes_[type];
  if (node.time < walk.since || node.kind == Flex) return type;
  if (node.mark == walk.mark) return node.memo;
  SmallVector<Ty> operands;
  bool changed = false;
  for (std::size_t i = 0; i < node.count; ++i) {
    const Ty part = skip_links(operands_[node.first + i]);
    operands.push_back(realise(walk, part));
    changed |= operands.back() != part;
  }
  Ty result = type;
  if (node.kind == Named && names_[name_of(type)].realised) {
    result = abbreviate(realise(walk, TypeFn{.name = name_of(type)}), operands);
  } else if (changed) {
    result = node.kind == Alias ? realise_alias(walk, type, operands) : rebuild(type, operands);
  }
  nodes_[type].mark = walk.mark;
  nodes_[type].memo = result;
  return result;
}

// `operands` are realised already. If the abbreviation's own body changes, it becomes the
// abbreviation that the realised environment has, since the walk gives both the same new body. One
// with parameters is opened instead, because its new body might ignore them.
Ty TypeGraph::realise_alias(const Walk& walk, Ty alias, Tys operands) {
  const Ty body{nodes_[alias].head};
  const Ty realised = realise(walk, body);
  if (realised == skip_links(body)) return rebuild(alias, operands);
  return operands.size() == 1 ? compound(Alias, index_of(realised), operands) : operands[0];
}

TypeFn TypeGraph::realise(const Walk& walk, const TypeFn& function) {
  if (function.is_name()) {
    const std::optional<TypeFn> realised = names_[function.name].realised;
    return realised ? realise(walk, *realised) : function;
  }
  const Ty body = realise(walk, function.scheme.body);
  if (body == skip_links(function.scheme.body)) return function;
  return this->function({function.scheme.parameters, body});
}

}  // namespace simile::elab
