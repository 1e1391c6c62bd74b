#include "front/elab/rules/pat.h"

#include <fmt/format.h>

#include <array>

#include "front/elab/rules/infix.h"
#include "front/elab/rules/lazy.h"
#include "front/elab/rules/names.h"
#include "front/elab/rules/type.h"

namespace simile::elab {

namespace pat = syntax::pat;
using syntax::PatId;

namespace {

// Where the variables of the pattern are in the scope.
struct Binders {
  Mark since;  // No name may be bound twice from here on.
  // A later alternative of an or-pattern reuses the variables of the first, which start here.
  Mark first_alternative = 0;
};

TypedPat elab_pat(RuleContext& cx, PatId id, Binders binders);

// Reports a long name that is not a constructor.
ValueId find_constructor(RuleContext& cx, const Name& name) {
  if (!name.is_long()) return cx.scope.find_constructor(name.symbol);
  const auto id = lookup<ValueId>(cx, name);
  if (id == kNone<ValueId> || cx.envs.values[id].status != Status::Variable) return id;
  if (id != cx.builtins.unknown_value) {
    cx.report({.code = Code::BadPattern,
               .message = cx.quoted(name.span) + " is not a constructor",
               .primary = {name.span},
               .hint = "a pattern cannot compare with a value; use `if` and `=`"});
  }
  return kNone<ValueId>;
}

TypedPat bind_variable(RuleContext& cx, const Name& name, Binders binders) {
  check_bindable(cx, name, Status::Variable);
  const Mark place = cx.scope.place_of(make_key(name.symbol, Space::Value));
  ValueId id{};
  if (binders.first_alternative != 0 && place >= binders.first_alternative) {
    id = ValueId{cx.scope[place].id};
    cx.recorder.name(name.span, 0, cx.scope[place], Role::Repeats);
  } else {
    const Ty type = cx.types.unknown();
    const core::VarId var = cx.code.variable(name.symbol, type);
    id = cx.envs.values.add({.scheme = {{}, type}, .declared = name.span, .id = index_of(var)});
  }
  bind_once(cx, name, make_entry(name.symbol, id), {binders.since});
  const Value& value = cx.envs.values[id];
  if (cx.finds_unused) {
    const bool is_only_mention = value.declared.begin == name.span.begin;
    cx.shared.usage.set_wildcard(value.declared.begin, is_only_mention ? "_" : "");
  }
  return cx.code.pat(core::pat::Bind{core::VarId{value.id}}, value.scheme.body, name.span);
}

// Rules 35 and 41.
TypedPat construct(RuleContext& cx, const Name& name, ValueId constructor, const TypedPat* argument,
                   Span span) {
  if (!name.is_long())
    cx.recorder.name(name.span, 0, make_entry(name.symbol, constructor), Role::Uses);
  const Value value = cx.envs.values[constructor];
  Ty type = cx.types.resolve(
      cx.types.substitute(cx.types.instantiate(value.scheme.parameters), value.scheme.body));
  if (type == TypeGraph::error()) return error_pat(cx, span);
  if ((cx.types.kind(type) == TyKind::Arrow) != (argument != nullptr)) {
    cx.report(
        {.code = Code::BadPattern,
         .message = fmt::format("the constructor {} {}", cx.quoted(name.span),
                                argument != nullptr ? "takes no argument" : "needs an argument"),
         .primary = {span},
         .hint = argument != nullptr
                     ? ""
                     : fmt::format("write `({} _)` to ignore it", cx.tree.text(name.span))});
    return error_pat(cx, span);
  }
  const core::PatId inner = argument != nullptr ? argument->id : kNone<core::PatId>;
  if (argument != nullptr) {
    const Ty wanted = cx.types.operand(type, 0);
    type = cx.types.operand(type, 1);
    expect(cx, wanted, argument->type, argument->span, Site::ConstructorArgument, name.span);
  }
  if (value.target == Value::Target::Primitive)
    return cx.code.pat(core::pat::Ref{inner}, type, span);
  if (value.target == Value::Target::Suspension)
    return cx.code.pat(core::pat::Ref{inner, true}, type, span);
  if (value.target == Value::Target::Lazy) {
    const core::pat::Construct plain{core::ConId{value.id}, inner};
    const TypedPat contents = cx.code.pat(plain, contents_of(cx, type), span);
    return cx.code.pat(core::pat::Ref{contents.id, true}, type, span);
  }
  if (value.target == Value::Target::Exception) {
    return cx.code.pat(core::pat::Exception{core::VarId{value.id}, inner}, type, span);
  }
  return cx.code.pat(core::pat::Construct{core::ConId{value.id}, inner}, type, span);
}

TypedPat apply_constructor(RuleContext& cx, const Name& name, const TypedPat& argument, Span span) {
  const ValueId constructor = find_constructor(cx, name);
  if (constructor != kNone<ValueId>) return construct(cx, name, constructor, &argument, span);
  if (!name.is_long() && !explain_curried_fn(cx, name, span) &&
      lookup<ValueId>(cx, name) != kNone<ValueId>) {
    cx.report({.code = Code::BadPattern,
               .message = cx.quoted(name.span) + " is not a constructor",
               .primary = {name.span, "only a constructor can take an argument in a pattern"}});
  }
  cx.types.unify(TypeGraph::error(), argument.type, span);
  return error_pat(cx, span);
}

// Rule 32.
TypedPat elab_pat(RuleContext& cx, const pat::Wildcard& /*pat*/, Span span, Binders /*binders*/) {
  return cx.code.pat(core::pat::Wildcard{}, cx.types.unknown(), span);
}

TypedPat elab_pat(RuleContext& cx, const syntax::Literal& literal, Span span, Binders /*binders*/) {
  return elab_literal_pat(cx, literal, span);
}

// Rules 34 and 35.
TypedPat elab_pat(RuleContext& cx, const syntax::Ident& ident, Span span, Binders binders) {
  if (ident.name.is_missing()) return error_pat(cx, span);
  if (infix_status(cx, ident) != kNone<Fixity>) {
    report_missing_operand(cx, span, true);
    return error_pat(cx, span);
  }
  const ValueId constructor = find_constructor(cx, ident.name);
  if (constructor != kNone<ValueId>) return construct(cx, ident.name, constructor, nullptr, span);
  return ident.name.is_long() ? error_pat(cx, span) : bind_variable(cx, ident.name, binders);
}

// After an error, binds the variables all the same, so that their uses are not errors too.
TypedPat give_up(RuleContext& cx, Items<PatId> atoms, Span span, Binders binders) {
  for (const PatId atom : atoms) {
    if (const auto* ident = std::get_if<syntax::Ident>(&cx.tree.pats[atom].node)) {
      const bool is_variable = infix_status(cx, *ident) == kNone<Fixity> &&
                               !ident->name.is_long() &&
                               find_constructor(cx, ident->name) == kNone<ValueId>;
      if (!is_variable) continue;
    }
    cx.types.unify(TypeGraph::error(), elab_pat(cx, atom, binders).type, span);
  }
  return error_pat(cx, span);
}

TypedPat elab_application(RuleContext& cx, Items<PatId> atoms, Binders binders) {
  if (atoms.size() == 1) return elab_pat(cx, atoms[0], binders);
  const Span span = syntax::join(cx.tree.pats[atoms.front()].span, cx.tree.pats[atoms.back()].span);
  const auto* head = std::get_if<syntax::Ident>(&cx.tree.pats[atoms[0]].node);
  if (head != nullptr && atoms.size() == 2)
    return apply_constructor(cx, head->name, elab_pat(cx, atoms[1], binders), span);
  cx.report(
      {.code = Code::BadPattern,
       .message = "in a pattern, only a constructor is applied, and to one argument",
       .primary = {span},
       .hint = "use parentheses, as in `SOME (SOME x)`, or a tuple, as in `Node (left, right)`"});
  return give_up(cx, atoms, span, binders);
}

TypedPat elab_binary(RuleContext& cx, PatId op, const TypedPat& left, const TypedPat& right) {
  const Span span = syntax::join(left.span, right.span);
  return apply_constructor(cx, std::get<syntax::Ident>(cx.tree.pats[op].node).name,
                           tuple_pat(cx, std::array{left, right}, span), span);
}

TypedPat elab_pat(RuleContext& cx, const pat::Flat& pat, Span span, Binders binders) {
  const std::optional<TypedPat> result = resolve_infix<TypedPat>(
      cx, cx.tree.pats, pat.atoms,
      [&](Items<PatId> atoms) { return elab_application(cx, atoms, binders); },
      [&](PatId op, const TypedPat& left, const TypedPat& right) {
        return elab_binary(cx, op, left, right);
      });
  return result ? *result : give_up(cx, pat.atoms, span, binders);
}

// Rules 36, 38 and 39.
TypedPat elab_pat(RuleContext& cx, const pat::Record& pat, Span span, Binders binders) {
  SmallVector<core::pat::Field> fields;
  SmallVector<LabelledType> types;
  for (const auto& field : pat.fields) {
    const TypedPat value = elab_pat(cx, field.value, binders);
    if (cx.finds_unused && value.span.begin == field.label.span.begin) {
      const bool is_bare = value.span.end == field.label.span.end;
      cx.shared.usage.set_wildcard(
          value.span.begin, is_bare ? fmt::format("{} = _", cx.text(field.label.symbol)) : "");
    }
    fields.push_back({field.label.symbol, value.id});
    types.push_back({field.label, value.type});
  }
  const Ty type = pat.flexible ? flexible_record_type(cx, types, span) : record_type(cx, types);
  return cx.code.pat(core::pat::Record{cx.shared.program.arena.copy(fields)}, type, span);
}

TypedPat elab_pat(RuleContext& cx, const pat::Tuple& pat, Span span, Binders binders) {
  SmallVector<TypedPat> elements;
  for (const PatId element : pat.elements) elements.push_back(elab_pat(cx, element, binders));
  return tuple_pat(cx, elements, span);
}

std::span<const core::PatId> elab_elements(RuleContext& cx, Items<PatId> elements, Ty element_type,
                                           Binders binders) {
  SmallVector<core::PatId> ids;
  for (const PatId id : elements) {
    const TypedPat element = elab_pat(cx, id, binders);
    expect(cx, element_type, element.type, element.span, Site::Elements,
           cx.tree.pats[elements[0]].span);
    ids.push_back(element.id);
  }
  return cx.shared.program.arena.copy(ids);
}

TypedPat elab_pat(RuleContext& cx, const pat::List& pat, Span span, Binders binders) {
  const Ty element = cx.types.unknown();
  const core::pat::List node{elab_elements(cx, pat.elements, element, binders)};
  return cx.code.pat(node, cx.types.named(cx.builtins.list, {&element, 1}), span);
}

TypedPat elab_pat(RuleContext& cx, const pat::Vector& pat, Span span, Binders binders) {
  const Ty element = cx.types.unknown();
  const core::pat::Vector node{elab_elements(cx, pat.elements, element, binders)};
  return cx.code.pat(node, cx.types.named(cx.types.vector_name, {&element, 1}), span);
}

// Rule 37.
TypedPat elab_pat(RuleContext& cx, const pat::Paren& pat, Span span, Binders binders) {
  const TypedPat inner = elab_pat(cx, pat.inner, binders);
  cx.recorder.type(span, inner.type);
  return {inner.id, inner.type, span};
}

// Rule 42.
TypedPat elab_pat(RuleContext& cx, const pat::Typed& pat, Span span, Binders binders) {
  const TypedPat inner = elab_pat(cx, pat.inner, binders);
  const Ty type = elab_type(cx, pat.type);
  cx.recorder.type(span, type);
  if (cx.types.unify(type, inner.type, span)) return {inner.id, type, span};
  report_mismatch(cx, type, inner.type, inner.span, Site::Annotation, cx.tree.types[pat.type].span);
  return error_pat(cx, span);
}

// Rule 43.
TypedPat elab_pat(RuleContext& cx, const pat::Layered& pat, Span span, Binders binders) {
  const TypedPat variable = elab_pat(cx, pat.variable, binders);
  const TypedPat inner = elab_pat(cx, pat.inner, binders);
  if (cx.finds_unused) cx.shared.usage.set_wildcard(variable.span.begin, "");
  if (variable.type == TypeGraph::error()) return error_pat(cx, span);
  auto* bind = std::get_if<core::pat::Bind>(&cx.shared.program.pats[variable.id].node);
  if (bind == nullptr) {
    cx.report({.code = Code::BadPattern,
               .message = "only a variable can come before `as`",
               .primary = {variable.span, "this is a constructor"}});
    return error_pat(cx, span);
  }
  bind->inner = inner.id;
  cx.recorder.type(span, variable.type);
  expect(cx, variable.type, inner.type, inner.span, Site::Annotation, variable.span);
  return {variable.id, variable.type, span};
}

TypedPat elab_pat(RuleContext& cx, const pat::Or& pat, Span span, Binders binders) {
  const Mark first_mark = cx.scope.mark();
  const TypedPat first = elab_pat(cx, pat.alternatives[0], binders);
  const Mark later_mark = cx.scope.mark();
  // The scope holds the first alternative's variables, and then those of a later one.
  const auto check_variables = [&](Span alternative) {
    for (Mark place = first_mark; place < cx.scope.mark(); ++place) {
      const Key key = cx.scope[place].key;
      const Span declared = cx.envs.values[ValueId{cx.scope[place].id}].declared;
      const bool is_in_both = place < later_mark ? cx.scope.place_of(key) >= later_mark
                                                 : declared.begin < alternative.begin;
      if (is_in_both) continue;
      return cx.report(
          {.code = Code::BadPattern,
           .message = "each alternative must bind " + quote(cx.text(symbol_of(key))),
           .primary = {place < later_mark ? alternative : first.span, "this one does not"},
           .related = {{declared, "it is bound here"}}});
    }
  };
  SmallVector<core::PatId> alternatives;
  alternatives.push_back(first.id);
  cx.deferred.add_alternative(first.id, first.span);
  for (const PatId id : pat.alternatives.subspan(1)) {
    const TypedPat other = elab_pat(cx, id, {later_mark, first_mark});
    check_variables(other.span);
    expect(cx, first.type, other.type, other.span, Site::Alternatives, first.span);
    alternatives.push_back(other.id);
    cx.deferred.add_alternative(other.id, other.span);
    cx.scope.pop_to(later_mark);
  }
  return cx.code.pat(core::pat::Or{cx.shared.program.arena.copy(alternatives)}, first.type, span);
}

TypedPat elab_pat(RuleContext& cx, PatId id, Binders binders) {
  const syntax::Pat& pat = cx.tree.pats[id];
  return std::visit([&](const auto& node) { return elab_pat(cx, node, pat.span, binders); },
                    pat.node);
}

}  // namespace

TypedPat elab_whole_pat(RuleContext& cx, PatId id, Mark variables_since) {
  return elab_pat(cx, id, {variables_since});
}

TypedPat variable_pat(RuleContext& cx, const Name& name) {
  return bind_variable(cx, name, {cx.scope.mark()});
}

TypedPat tuple_pat(RuleContext& cx, std::span<const TypedPat> elements, Span span) {
  const ShapeId shape = cx.types.tuple_shape(elements.size());
  SmallVector<core::pat::Field> fields;
  SmallVector<Ty> types;
  for (const TypedPat& element : elements) {
    fields.push_back({cx.types.labels(shape)[fields.size()], element.id});
    types.push_back(element.type);
  }
  return cx.code.pat(core::pat::Record{cx.shared.program.arena.copy(fields)},
                     cx.types.record(shape, types), span);
}

TypedPat error_pat(RuleContext& cx, Span span) {
  return cx.code.pat(core::pat::Wildcard{}, TypeGraph::error(), span);
}

}  // namespace simile::elab
