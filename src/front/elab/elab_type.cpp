// Type expressions (Definition rules 44 to 49).
#include <fmt/core.h>

#include <algorithm>

#include "front/elab/checker.h"
#include "front/syntax/lexer.h"

namespace simile::elab {

namespace ty = syntax::ty;

Ty Checker::elab_type(syntax::TyId id) {
  const syntax::Ty& type = tree_.types[id];
  return std::visit([&](const auto& node) { return elab(node, type.span); }, type.node);
}

// Rule 44.
Ty Checker::elab(const ty::Variable& type, Span span) {
  if (const Ty found = find_type_variable(type.name); found != kNone<Ty>) return found;
  report(
      {.code = Code::Unbound,
       .message = "unbound type variable " + quoted(span),
       .primary = {span},
       .hint = fmt::format("a type binds its variables before its name, as in `type {} t = ...`;\n"
                           "an exception can use only those of a function around it",
                           text(type.name))});
  type_variables_.push_back({type.name, TypeGraph::error()});
  return TypeGraph::error();
}

// Rules 45 and 49.
Ty Checker::elab(const ty::Record& type, Span /*span*/) {
  SmallVector<LabelledType> fields;
  for (const auto& field : type.fields) fields.push_back({field.label, elab_type(field.value)});
  return record_type(fields);
}

// Rule 46.
Ty Checker::elab(const ty::Apply& type, Span span) {
  SmallVector<Ty> arguments;
  for (const syntax::TyId argument : type.arguments) arguments.push_back(elab_type(argument));
  const TyStrId id = lookup_type(type.constructor);
  const TypeFn function = envs_.types[id].function;
  if (types_.is_error(function)) return TypeGraph::error();
  const std::size_t arity = types_.arity(function);
  if (arity == arguments.size()) return types_.abbreviate(function, arguments);
  if (std::ranges::count(arguments, TypeGraph::error()) != 0) return TypeGraph::error();
  report({.code = Code::TypeArity,
          .message = fmt::format("{} takes {} type argument{}, but is given {}",
                                 quoted(type.constructor.span), arity, arity == 1 ? "" : "s",
                                 arguments.size()),
          .primary = {span},
          .hint = arity == 1 && arguments.empty()
                      ? fmt::format("the argument comes first, as in `int {}`",
                                    tree_.text(type.constructor.span))
                      : ""});
  return TypeGraph::error();
}

// Rule 47.
Ty Checker::elab(const ty::Arrow& type, Span /*span*/) {
  const Ty from = elab_type(type.from);
  return types_.arrow(from, elab_type(type.to));
}

Ty Checker::elab(const ty::Tuple& type, Span /*span*/) {
  SmallVector<Ty> elements;
  for (const syntax::TyId element : type.elements) elements.push_back(elab_type(element));
  return types_.tuple(elements);
}

// Rule 48.
Ty Checker::elab(const ty::Paren& type, Span /*span*/) { return elab_type(type.inner); }

TyStrId Checker::lookup_type(const Name& name) {
  const Key key = make_key(name.symbol, Space::Type);
  const auto earlier = std::ranges::find(earlier_withtypes_, key, &Entry::key);
  if (earlier != earlier_withtypes_.end() && !name.is_long() && find(key) == kUnbound) {
    if (!tree_.language.sequential_withtype) {
      report(syntax::disabled_extension("`withtype` bindings that use each other", name.span));
    }
    return TyStrId{earlier->id};
  }
  const auto id = lookup<TyStrId>(name);
  return id == kNone<TyStrId> ? builtins_.unknown_type : id;
}

void Checker::sort_fields(std::span<LabelledType> fields, SortedFields& sorted) {
  std::ranges::sort(fields, [&](const LabelledType& a, const LabelledType& b) {
    if (a.label.symbol == b.label.symbol) return a.label.span.begin < b.label.span.begin;
    return types_.label_less(a.label.symbol, b.label.symbol);
  });
  SmallVector<Symbol> labels;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (i > 0 && fields[i].label.symbol == fields[i - 1].label.symbol) {
      report({.code = Code::Duplicate,
              .message = "the label " + quoted(fields[i].label.span) + " appears twice",
              .primary = {fields[i].label.span, "again here"},
              .related = {{fields[i - 1].label.span, "first here"}}});
      continue;
    }
    labels.push_back(fields[i].label.symbol);
    sorted.types.push_back(fields[i].type);
  }
  sorted.shape = types_.shape(labels);
}

Ty Checker::record_type(std::span<LabelledType> fields) {
  SortedFields sorted;
  sort_fields(fields, sorted);
  return types_.record(sorted.shape, sorted.types);
}

Ty Checker::flexible_record_type(std::span<LabelledType> fields, Span span) {
  SortedFields sorted;
  sort_fields(fields, sorted);
  records_.push_back({types_.new_spine(sorted.shape), span});
  return types_.flex(sorted.shape, sorted.types, records_.back().spine);
}

Ty Checker::find_type_variable(Symbol name) const {
  const auto found = std::ranges::find(type_variables_.rbegin(), type_variables_.rend(), name,
                                       &TypeVariable::name);
  return found == type_variables_.rend() ? kNone<Ty> : found->type;
}

Ty Checker::bind_type_variable(Symbol name) {
  type_variables_.push_back({name, types_.rigid(name, text(name).starts_with("''"))});
  return type_variables_.back().type;
}

Tys Checker::bind_type_parameters(Items<Name> names) {
  SmallVector<Ty> parameters;
  for (const Name& name : names) {
    const Name& first = *std::ranges::find(names, name.symbol, &Name::symbol);
    if (&first != &name) {
      report({.code = Code::Duplicate,
              .message = "the type variable " + quoted(name.span) + " is bound twice",
              .primary = {name.span, "again here"},
              .related = {{first.span, "first here"}}});
    }
    parameters.push_back(bind_type_variable(name.symbol));
  }
  return envs_.arena.copy(parameters);
}

// Rule 27.
TypeFn Checker::elab_type_function(const syntax::TypeBind& binding) {
  const std::size_t outer = type_variables_.size();
  const Scheme scheme{bind_type_parameters(binding.parameters), elab_type(binding.type)};
  type_variables_.resize(outer);
  return types_.function(scheme);
}

}  // namespace simile::elab
