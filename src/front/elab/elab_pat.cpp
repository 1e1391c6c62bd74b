// Patterns (Definition rules 32 to 43). Each variable comes into scope as soon as it is met.
#include <fmt/core.h>

#include "front/elab/infix.h"
#include "front/elab/suggest.h"

namespace simile::elab {

namespace pat = syntax::pat;
using syntax::PatId;

Checker::TypedPat Checker::elab_whole_pat(PatId id, Mark variables_since) {
  pat_mark_ = variables_since;
  return elab_pat(id);
}

Checker::TypedPat Checker::elab_pat(PatId id) {
  const syntax::Pat& pat = tree_.pats[id];
  return std::visit(
      [&](const auto& node) {
        if constexpr (requires { elab_pat(node, pat.span); }) {
          return elab_pat(node, pat.span);
        } else {
          return elab(node, pat.span);
        }
      },
      pat.node);
}

Checker::TypedPat Checker::error_pat(Span span) {
  return make_pat(core::pat::Wildcard{}, TypeGraph::error(), span);
}

// After an error, binds the variables all the same, so that their uses raise no more.
Checker::TypedPat Checker::give_up(Items<PatId> atoms, Span span) {
  for (const PatId atom : atoms) {
    if (const auto* ident = std::get_if<syntax::Ident>(&tree_.pats[atom].node)) {
      const bool is_variable = infix_status(*ident) == kNone<Fixity> && !ident->name.is_long() &&
                               find_constructor(ident->name) == kNone<ValueId>;
      if (!is_variable) continue;
    }
    types_.unify(TypeGraph::error(), elab_pat(atom).type, span);
  }
  return error_pat(span);
}

// Rule 32.
Checker::TypedPat Checker::elab(const pat::Wildcard& /*pat*/, Span span) {
  return make_pat(core::pat::Wildcard{}, types_.unknown(), span);
}

// Rule 33.
Checker::TypedPat Checker::elab_pat(const syntax::Literal& literal, Span span) {
  if (literal.kind == syntax::TokenKind::Real) {
    report({.code = Code::BadPattern,
            .message = "a real constant cannot be a pattern",
            .primary = {span},
            .hint = "reals have no equality; test with `Real.==` or `<`"});
    return error_pat(span);
  }
  PendingLiteral pending{literal.kind, span};
  const TypedPat pat = make_pat(core::Literal{}, literal_type(pending), span);
  pending.pat = pat.id;
  literals_.push_back(pending);
  return pat;
}

// Rules 34 and 35.
Checker::TypedPat Checker::elab_pat(const syntax::Ident& ident, Span span) {
  if (infix_status(ident) != kNone<Fixity>) {
    report_missing_operand(span, true);
    return error_pat(span);
  }
  const ValueId constructor = find_constructor(ident.name);
  if (constructor != kNone<ValueId>) return construct(ident.name, constructor, nullptr, span);
  return ident.name.is_long() ? error_pat(span) : bind_variable(ident.name);
}

// Reports a long name that is not a constructor.
ValueId Checker::find_constructor(const Name& name) {
  const ValueId id = name.is_long() ? lookup<ValueId>(name)
                                    : ValueId{find(make_key(name.symbol, Space::Value), true)};
  if (id == kNone<ValueId> || envs_.values[id].status != Status::Variable) return id;
  if (name.is_long() && id != builtins_.unknown_value) {
    report({.code = Code::BadPattern,
            .message = quoted(name.span) + " is not a constructor",
            .primary = {name.span},
            .hint = "a pattern cannot compare with a value; use `if` and `=`"});
  }
  return kNone<ValueId>;
}

Checker::TypedPat Checker::bind_variable(const Name& name) {
  check_bindable(name, Status::Variable);
  const Mark place = scope_.place_of(make_key(name.symbol, Space::Value));
  ValueId id{};
  if (alternative_mark_ != 0 && place >= alternative_mark_) {
    id = ValueId{scope_[place].id};
  } else {
    const Ty type = types_.unknown();
    const core::VarId var = program_.vars.add({name.symbol, provisional(type)});
    id = envs_.values.add({.scheme = {{}, type}, .declared = name.span, .id = index_of(var)});
  }
  bind_once(name, make_entry(name.symbol, id), pat_mark_);
  if (records(name.span)) record(name.span, id);
  const Value& value = envs_.values[id];
  return make_pat(core::pat::Bind{core::VarId{value.id}}, value.scheme.body, name.span);
}

// Rules 35 and 41.
Checker::TypedPat Checker::construct(const Name& name, ValueId constructor,
                                     const TypedPat* argument, Span span) {
  if (records(name.span)) record(name.span, constructor);
  const Value value = envs_.values[constructor];
  Ty type = types_.resolve(
      types_.substitute(types_.instantiate(value.scheme.parameters), value.scheme.body));
  if (type == TypeGraph::error()) return error_pat(span);
  if ((types_.kind(type) == TyKind::Arrow) != (argument != nullptr)) {
    report({.code = Code::BadPattern,
            .message = fmt::format("the constructor {} {}", quoted(name.span),
                                   argument != nullptr ? "takes no argument" : "needs an argument"),
            .primary = {span},
            .hint = argument != nullptr
                        ? ""
                        : fmt::format("write `({} _)` to ignore it", tree_.text(name.span))});
    return error_pat(span);
  }
  const core::PatId inner = argument != nullptr ? argument->id : kNone<core::PatId>;
  if (argument != nullptr) {
    const Ty wanted = types_.operand(type, 0);
    type = types_.operand(type, 1);
    expect(wanted, argument->type, argument->span, Site::ConstructorArgument, name.span);
  }
  if (value.target == Value::Target::Primitive) return make_pat(core::pat::Ref{inner}, type, span);
  if (value.target == Value::Target::Exception) {
    return make_pat(core::pat::Exception{core::VarId{value.id}, inner}, type, span);
  }
  return make_pat(core::pat::Construct{core::ConId{value.id}, inner}, type, span);
}

Checker::TypedPat Checker::apply_constructor(const Name& name, const TypedPat& argument,
                                             Span span) {
  const ValueId constructor = find_constructor(name);
  if (constructor != kNone<ValueId>) return construct(name, constructor, &argument, span);
  const syntax::Token* first = tokens_in(name.span).data();
  if (!name.is_long() && first[-1].kind == syntax::TokenKind::Fn &&
      is_lower_case(text(name.symbol))) {
    report({.code = Code::BadPattern,
            .message = "`fn` takes one parameter",
            .primary = {span},
            .hint = "write `fn x => fn y => ...`, or `fn (x, y) => ...` for a tuple"});
    scope_.bind(make_entry(name.symbol, builtins_.unknown_value));
  } else if (!name.is_long() && lookup<ValueId>(name) != kNone<ValueId>) {
    report({.code = Code::BadPattern,
            .message = quoted(name.span) + " is not a constructor",
            .primary = {name.span, "only a constructor can take an argument in a pattern"}});
  }
  types_.unify(TypeGraph::error(), argument.type, span);
  return error_pat(span);
}

Checker::TypedPat Checker::elab(const pat::Flat& pat, Span span) {
  return elab_infix<TypedPat>(tree_.pats, pat.atoms, span);
}

Checker::TypedPat Checker::elab_application(Items<PatId> atoms) {
  if (atoms.size() == 1) return elab_pat(atoms[0]);
  const Span span = syntax::join(tree_.pats[atoms.front()].span, tree_.pats[atoms.back()].span);
  const auto* head = std::get_if<syntax::Ident>(&tree_.pats[atoms[0]].node);
  if (head != nullptr && atoms.size() == 2)
    return apply_constructor(head->name, elab_pat(atoms[1]), span);
  report(
      {.code = Code::BadPattern,
       .message = "in a pattern, only a constructor is applied, and to one argument",
       .primary = {span},
       .hint = "use parentheses, as in `SOME (SOME x)`, or a tuple, as in `Node (left, right)`"});
  return give_up(atoms, span);
}

Checker::TypedPat Checker::elab_binary(PatId op, const TypedPat& left, const TypedPat& right) {
  const Span span = syntax::join(left.span, right.span);
  return apply_constructor(std::get<syntax::Ident>(tree_.pats[op].node).name,
                           tuple_pat(std::array{left, right}, span), span);
}

// Rules 36, 38 and 39.
Checker::TypedPat Checker::elab(const pat::Record& pat, Span span) {
  SmallVector<core::pat::Field> fields;
  SmallVector<LabelledType> types;
  for (const auto& field : pat.fields) {
    const TypedPat value = elab_pat(field.value);
    fields.push_back({field.label.symbol, value.id});
    types.push_back({field.label, value.type});
  }
  const Ty type = pat.flexible ? flexible_record_type(types, span) : record_type(types);
  return make_pat(core::pat::Record{program_.arena.copy(fields)}, type, span);
}

Checker::TypedPat Checker::elab(const pat::Tuple& pat, Span span) {
  SmallVector<TypedPat> elements;
  for (const PatId element : pat.elements) elements.push_back(elab_pat(element));
  return tuple_pat(elements, span);
}

Checker::TypedPat Checker::tuple_pat(std::span<const TypedPat> elements, Span span) {
  const ShapeId shape = types_.tuple_shape(elements.size());
  SmallVector<core::pat::Field> fields;
  SmallVector<Ty> types;
  for (const TypedPat& element : elements) {
    fields.push_back({types_.labels(shape)[fields.size()], element.id});
    types.push_back(element.type);
  }
  return make_pat(core::pat::Record{program_.arena.copy(fields)}, types_.record(shape, types),
                  span);
}

std::span<const core::PatId> Checker::elab_elements(Items<PatId> elements, Ty element_type) {
  SmallVector<core::PatId> ids;
  for (const PatId id : elements) {
    const TypedPat element = elab_pat(id);
    expect(element_type, element.type, element.span, Site::Elements, tree_.pats[elements[0]].span);
    ids.push_back(element.id);
  }
  return program_.arena.copy(ids);
}

Checker::TypedPat Checker::elab(const pat::List& pat, Span span) {
  const Ty element = types_.unknown();
  const core::pat::List node{elab_elements(pat.elements, element)};
  return make_pat(node, types_.named(builtins_.list, {&element, 1}), span);
}

Checker::TypedPat Checker::elab(const pat::Vector& pat, Span span) {
  const Ty element = types_.unknown();
  const core::pat::Vector node{elab_elements(pat.elements, element)};
  return make_pat(node, types_.named(types_.vector_name, {&element, 1}), span);
}

// Rule 37.
Checker::TypedPat Checker::elab(const pat::Paren& pat, Span span) {
  const TypedPat inner = elab_pat(pat.inner);
  return {inner.id, inner.type, span};
}

// Rule 42.
Checker::TypedPat Checker::elab(const pat::Typed& pat, Span span) {
  const TypedPat inner = elab_pat(pat.inner);
  const Ty type = elab_type(pat.type);
  if (types_.unify(type, inner.type, span)) return {inner.id, type, span};
  report_mismatch(type, inner.type, inner.span, Site::Annotation, tree_.types[pat.type].span);
  return error_pat(span);
}

// Rule 43.
Checker::TypedPat Checker::elab(const pat::Layered& pat, Span span) {
  const TypedPat variable = elab_pat(pat.variable);
  const TypedPat inner = elab_pat(pat.inner);
  if (variable.type == TypeGraph::error()) return error_pat(span);
  auto* bind = std::get_if<core::pat::Bind>(&program_.pats[variable.id].node);
  if (bind == nullptr) {
    report({.code = Code::BadPattern,
            .message = "only a variable can come before `as`",
            .primary = {variable.span, "this is a constructor"}});
    return error_pat(span);
  }
  bind->inner = inner.id;
  expect(variable.type, inner.type, inner.span, Site::Annotation, variable.span);
  return {variable.id, variable.type, span};
}

Checker::TypedPat Checker::elab(const pat::Or& pat, Span span) {
  const Mark first_mark = scope_.mark();
  const TypedPat first = elab_pat(pat.alternatives[0]);
  const Mark later_mark = scope_.mark();
  const Mark outer_pat = std::exchange(pat_mark_, later_mark);
  const Mark outer_alternative = std::exchange(alternative_mark_, first_mark);
  // The scope holds the first alternative's variables, and then those of a later one.
  const auto check_variables = [&](Span alternative) {
    for (Mark place = first_mark; place < scope_.mark(); ++place) {
      const Key key = scope_[place].key;
      const Span declared = envs_.values[ValueId{scope_[place].id}].declared;
      const bool is_in_both = place < later_mark ? scope_.place_of(key) >= later_mark
                                                 : declared.begin < alternative.begin;
      if (is_in_both) continue;
      return report(
          {.code = Code::BadPattern,
           .message = "each alternative must bind " + quote(text(symbol_of(key))),
           .primary = {place < later_mark ? alternative : first.span, "this one does not"},
           .related = {{declared, "it is bound here"}}});
    }
  };
  SmallVector<core::PatId> alternatives;
  alternatives.push_back(first.id);
  for (const PatId id : pat.alternatives.subspan(1)) {
    const TypedPat other = elab_pat(id);
    check_variables(other.span);
    expect(first.type, other.type, other.span, Site::Alternatives, first.span);
    alternatives.push_back(other.id);
    scope_.pop_to(later_mark);
  }
  pat_mark_ = outer_pat;
  alternative_mark_ = outer_alternative;
  return make_pat(core::pat::Or{program_.arena.copy(alternatives)}, first.type, span);
}

}  // namespace simile::elab
