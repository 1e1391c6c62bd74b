#include "front/elab/rules/type.h"

#include <fmt/format.h>

#include <algorithm>

#include "front/elab/rules/names.h"
#include "front/syntax/lexer.h"

namespace simile::elab {

namespace ty = syntax::ty;

namespace {

// Rule 44.
Ty elab_type(RuleContext& cx, const ty::Variable& type, Span span) {
  if (const Ty found = cx.type_scope.find_variable(type.name); found != kNone<Ty>) {
    cx.recorder.type_variable(span, type.name, found);
    return found;
  }
  cx.report(
      {.code = Code::Unbound,
       .message = "unbound type variable " + cx.quoted(span),
       .primary = {span},
       .hint = fmt::format("a type binds its variables before its name, as in `type {} t = ...`;\n"
                           "an exception can use only those of a function around it",
                           cx.text(type.name))});
  cx.type_scope.bind_to_error(type.name);
  return TypeGraph::error();
}

// Rules 45 and 49.
Ty elab_type(RuleContext& cx, const ty::Record& type, Span /*span*/) {
  SmallVector<LabelledType> fields;
  for (const auto& field : type.fields) fields.push_back({field.label, elab_type(cx, field.value)});
  return record_type(cx, fields);
}

// Rule 46.
Ty elab_type(RuleContext& cx, const ty::Apply& type, Span span) {
  SmallVector<Ty> arguments;
  for (const syntax::TyId argument : type.arguments) arguments.push_back(elab_type(cx, argument));
  const TyStrId id = lookup_type(cx, type.constructor);
  const TypeFn function = cx.envs.types[id].function;
  if (cx.types.is_error(function)) return TypeGraph::error();
  const std::size_t arity = cx.types.arity(function);
  if (arity == arguments.size()) return cx.types.abbreviate(function, arguments);
  if (std::ranges::count(arguments, TypeGraph::error()) != 0) return TypeGraph::error();
  cx.report({.code = Code::TypeArity,
             .message = fmt::format("{} takes {} type argument{}, but is given {}",
                                    cx.quoted(type.constructor.span), arity, arity == 1 ? "" : "s",
                                    arguments.size()),
             .primary = {span},
             .hint = arity == 1 && arguments.empty()
                         ? fmt::format("the argument comes first, as in `int {}`",
                                       cx.tree.text(type.constructor.span))
                         : ""});
  return TypeGraph::error();
}

// Rule 47.
Ty elab_type(RuleContext& cx, const ty::Arrow& type, Span /*span*/) {
  const Ty from = elab_type(cx, type.from);
  return cx.types.arrow(from, elab_type(cx, type.to));
}

Ty elab_type(RuleContext& cx, const ty::Tuple& type, Span /*span*/) {
  SmallVector<Ty> elements;
  for (const syntax::TyId element : type.elements) elements.push_back(elab_type(cx, element));
  return cx.types.tuple(elements);
}

// Rule 48.
Ty elab_type(RuleContext& cx, const ty::Paren& type, Span /*span*/) {
  return elab_type(cx, type.inner);
}

struct SortedFields {
  ShapeId shape;
  SmallVector<Ty> types;
};

void sort_fields(RuleContext& cx, std::span<LabelledType> fields, SortedFields& sorted) {
  std::ranges::sort(fields, [&](const LabelledType& a, const LabelledType& b) {
    if (a.label.symbol == b.label.symbol) return a.label.span.begin < b.label.span.begin;
    return cx.types.label_less(a.label.symbol, b.label.symbol);
  });
  SmallVector<Symbol> labels;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (i > 0 && fields[i].label.symbol == fields[i - 1].label.symbol) {
      cx.report({.code = Code::Duplicate,
                 .message = "the label " + cx.quoted(fields[i].label.span) + " appears twice",
                 .primary = {fields[i].label.span, "again here"},
                 .related = {{fields[i - 1].label.span, "first here"}}});
      continue;
    }
    labels.push_back(fields[i].label.symbol);
    sorted.types.push_back(fields[i].type);
  }
  sorted.shape = cx.types.shape(labels);
}

// Tells the recorder which record the labels belong to.
Ty with_labels(RuleContext& cx, std::span<const LabelledType> fields, Ty record) {
  for (const LabelledType& field : fields) cx.recorder.label(field.label, record);
  return record;
}

}  // namespace

Ty elab_type(RuleContext& cx, syntax::TyId id) {
  const syntax::Ty& type = cx.tree.types[id];
  return std::visit([&](const auto& node) { return elab_type(cx, node, type.span); }, type.node);
}

TypeFn elab_type_function(RuleContext& cx, const syntax::TypeBind& binding) {
  const std::size_t outer = cx.type_scope.mark();
  const Scheme scheme{bind_type_parameters(cx, binding.parameters), elab_type(cx, binding.type)};
  cx.type_scope.pop_to(outer);
  return cx.types.function(scheme);
}

TyStrId lookup_type(RuleContext& cx, const Name& name) {
  const TyStrId earlier = cx.type_scope.find_withtype(name.symbol);
  if (earlier != kNone<TyStrId> && !name.is_long() &&
      cx.scope.find(make_key(name.symbol, Space::Type)) == kUnbound) {
    if (!cx.tree.language.sequential_withtype) {
      cx.report(syntax::disabled_extension("`withtype` bindings that use each other", name.span));
    }
    cx.recorder.name(name.span, 0, make_entry(name.symbol, earlier), Role::Uses);
    return earlier;
  }
  const auto id = lookup<TyStrId>(cx, name);
  return id == kNone<TyStrId> ? cx.builtins.unknown_type : id;
}

Tys bind_type_parameters(RuleContext& cx, Items<Name> names) {
  SmallVector<Ty> parameters;
  for (const Name& name : names) {
    const Name& first = *std::ranges::find(names, name.symbol, &Name::symbol);
    if (&first != &name) {
      cx.report({.code = Code::Duplicate,
                 .message = "the type variable " + cx.quoted(name.span) + " is bound twice",
                 .primary = {name.span, "again here"},
                 .related = {{first.span, "first here"}}});
    }
    parameters.push_back(cx.type_scope.bind_variable(name.symbol));
    cx.recorder.type_variable(name.span, name.symbol, parameters.back());
  }
  return cx.envs.arena.copy(parameters);
}

Ty record_type(RuleContext& cx, std::span<LabelledType> fields) {
  SortedFields sorted;
  sort_fields(cx, fields, sorted);
  return with_labels(cx, fields, cx.types.record(sorted.shape, sorted.types));
}

Ty flexible_record_type(RuleContext& cx, std::span<LabelledType> fields, Span span) {
  SortedFields sorted;
  sort_fields(cx, fields, sorted);
  const SpineId spine = cx.types.new_spine(sorted.shape);
  cx.deferred.add_flexible_record(spine, span);
  for (const LabelledType& field : fields)
    cx.shared.flexible_labels.emplace_back(field.label, spine);
  return with_labels(cx, fields, cx.types.flex(sorted.shape, sorted.types, spine));
}

Ty reveal(TypeGraph& types, Ty type) {
  type = types.resolve(type);
  if (types.kind(type) != TyKind::Named) return type;
  const std::optional<TypeFn> hidden = types[types.name_of(type)].hidden;
  if (!hidden) return type;
  SmallVector<Ty> arguments;
  for (std::size_t i = 0; i < types[type].count; ++i) arguments.push_back(types.operand(type, i));
  return reveal(types, types.apply(*hidden, arguments));
}

}  // namespace simile::elab
