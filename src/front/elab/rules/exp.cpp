// Expressions that build values or apply functions (Definition rules 1 to 9).
#include "front/elab/rules/exp.h"

#include <algorithm>
#include <array>

#include "front/elab/hints/call_errors.h"
#include "front/elab/rules/infix.h"
#include "front/elab/rules/lazy.h"
#include "front/elab/rules/names.h"
#include "front/elab/rules/type.h"

namespace simile::elab {

namespace exp = syntax::exp;
using syntax::ExpId;

namespace {

// Rule 2. `span` includes any `op`.
TypedExp elab_value(RuleContext& cx, const Name& name, Span span) {
  const auto id = lookup<ValueId>(cx, name);
  if (id == kNone<ValueId>) return error_exp(name.span);
  const TypedExp value = use_value(cx, id, name.span);
  if (span.begin != name.span.begin) cx.recorder.type(span, value.type);
  return value;
}

TypedExp elab_exp(RuleContext& cx, const syntax::Ident& ident, Span span) {
  if (infix_status(cx, ident) == kNone<Fixity>) return elab_value(cx, ident.name, span);
  report_missing_operand(cx, span, true);
  return error_exp(span);
}

TypedExp elab_exp(RuleContext& cx, const exp::Selector& exp, Span span) {
  LabelledType field{exp.label, cx.types.unknown()};
  const Ty type = cx.types.arrow(flexible_record_type(cx, {&field, 1}, span), field.type);
  return cx.code.exp(core::exp::Selector{exp.label.symbol}, type, span, Form::Value);
}

// Rules 3 and 6.
TypedExp elab_exp(RuleContext& cx, const exp::Record& exp, Span span) {
  SmallVector<core::exp::Field> fields;
  SmallVector<LabelledType> types;
  Form form = Form::Value;
  for (const auto& field : exp.fields) {
    const TypedExp value = elab_exp(cx, field.value);
    fields.push_back({field.label.symbol, value.id});
    types.push_back({field.label, value.type});
    form = std::min(form, value.form);
  }
  return cx.code.exp(core::exp::Record{cx.code.keep(fields)}, record_type(cx, types), span, form);
}

TypedExp elab_exp(RuleContext& cx, const exp::Tuple& exp, Span span) {
  SmallVector<TypedExp> elements;
  for (const ExpId element : exp.elements) elements.push_back(elab_exp(cx, element));
  return tuple_exp(cx, elements, span);
}

template <class Node>
TypedExp elab_elements(RuleContext& cx, Items<ExpId> elements, TyNameId container, Span span) {
  SmallVector<core::ExpId> ids;
  Ty type = elements.empty() ? cx.types.unknown() : kNone<Ty>;
  Form form = Form::Value;
  for (const ExpId id : elements) {
    const TypedExp element = elab_exp(cx, id);
    if (ids.empty()) type = element.type;
    if (!expect(cx, type, element.type, element.span, Site::Elements,
                cx.tree.exps[elements[0]].span)) {
      type = TypeGraph::error();
    }
    ids.push_back(element.id);
    form = std::min(form, element.form);
  }
  return cx.code.exp(Node{cx.code.keep(ids)}, cx.types.named(container, {&type, 1}), span, form);
}

TypedExp elab_exp(RuleContext& cx, const exp::List& exp, Span span) {
  return elab_elements<core::exp::List>(cx, exp.elements, cx.builtins.list, span);
}

TypedExp elab_exp(RuleContext& cx, const exp::Vector& exp, Span span) {
  return elab_elements<core::exp::Vector>(cx, exp.elements, cx.types.vector_name, span);
}

// Rule 5.
TypedExp elab_exp(RuleContext& cx, const exp::Paren& exp, Span span) {
  TypedExp inner = elab_exp(cx, exp.inner);
  inner.span = span;
  cx.recorder.type(span, inner.type);
  return inner;
}

// Rule 9.
TypedExp elab_exp(RuleContext& cx, const exp::Typed& exp, Span span) {
  const TypedExp inner = elab_exp(cx, exp.inner);
  const Ty type = elab_type(cx, exp.type);
  expect(cx, type, inner.type, inner.span, Site::Annotation, cx.tree.types[exp.type].span);
  cx.recorder.type(span, type);
  return {inner.id, type, span, inner.form};
}

// The atoms are known not to be operators.
TypedExp elab_application(RuleContext& cx, Items<ExpId> atoms) {
  const auto elab_atom = [&](ExpId id) {
    const auto* ident = std::get_if<syntax::Ident>(&cx.tree.exps[id].node);
    return ident != nullptr ? elab_value(cx, ident->name, cx.tree.exps[id].span) : elab_exp(cx, id);
  };
  TypedExp result = elab_atom(atoms[0]);
  for (std::size_t i = 1; i < atoms.size(); ++i) {
    const TypedExp function = result;
    const TypedExp argument = elab_atom(atoms[i]);
    if (!apply_function(cx, function, argument, syntax::join(function.span, argument.span),
                        result)) {
      report_bad_call(cx, atoms, i, function, argument);
    }
  }
  return result;
}

TypedExp elab_binary(RuleContext& cx, ExpId op, const TypedExp& left, const TypedExp& right) {
  const Name& name = std::get<syntax::Ident>(cx.tree.exps[op].node).name;
  const TypedExp function = elab_value(cx, name, name.span);
  const Span span = syntax::join(left.span, right.span);
  TypedExp result{};
  if (!apply_function(cx, function, tuple_exp(cx, std::array{left, right}, span), span, result)) {
    report_bad_operands(cx, function, left, right);
  }
  return result;
}

// After an error in the operators, elaborates the operands to find any errors of their own.
TypedExp give_up(RuleContext& cx, Items<ExpId> atoms, Span span) {
  for (const ExpId atom : atoms) {
    if (infix_status(cx, cx.tree.exps, atom) == kNone<Fixity>) elab_exp(cx, atom);
  }
  return error_exp(span);
}

TypedExp elab_exp(RuleContext& cx, const exp::Flat& exp, Span span) {
  const std::optional<TypedExp> result = resolve_infix<TypedExp>(
      cx, cx.tree.exps, exp.atoms, [&](Items<ExpId> atoms) { return elab_application(cx, atoms); },
      [&](ExpId op, const TypedExp& left, const TypedExp& right) {
        return elab_binary(cx, op, left, right);
      });
  return result ? *result : give_up(cx, exp.atoms, span);
}

}  // namespace

TypedExp elab_exp(RuleContext& cx, ExpId id) {
  const syntax::Exp& exp = cx.tree.exps[id];
  return std::visit([&](const auto& node) { return elab_exp(cx, node, exp.span); }, exp.node);
}

TypedExp tuple_exp(RuleContext& cx, std::span<const TypedExp> elements, Span span) {
  const ShapeId shape = cx.types.tuple_shape(elements.size());
  SmallVector<core::exp::Field> fields;
  SmallVector<Ty> types;
  Form form = Form::Value;
  for (const TypedExp& element : elements) {
    fields.push_back({cx.types.labels(shape)[fields.size()], element.id});
    types.push_back(element.type);
    form = std::min(form, element.form);
  }
  const Ty type = elements.empty() ? cx.builtins.unit : cx.types.record(shape, types);
  return cx.code.exp(core::exp::Record{cx.code.keep(fields)}, type, span, form);
}

TypedExp use_value(RuleContext& cx, ValueId id, Span span) {
  const Value& value = cx.envs.values[id];
  Ty type = value.scheme.body;
  SmallVector<core::TypeId> arguments;
  if (!value.scheme.parameters.empty() || !value.arguments.empty()) {
    const Walk instance = cx.types.instantiate(value.scheme.parameters);
    type = cx.types.substitute(instance, type);
    for (const Ty argument : cx.mode.makes_code ? value.arguments : Tys()) {
      arguments.push_back(provisional(cx.types.substitute(instance, argument)));
    }
    if (value.target == Value::Target::Primitive && !value.scheme.parameters.empty() &&
        cx.types[value.scheme.parameters[0]].classes != 0) {
      cx.deferred.add_overloaded(cx.types.substitute(instance, value.scheme.parameters[0]));
    }
  }
  const Form form = value.status == Status::Variable ? Form::Value : Form::Constructor;
  switch (value.target) {
    case Value::Target::Variable:
      return cx.code.exp(core::exp::Variable{core::VarId{value.id}, cx.code.keep(arguments)}, type,
                         span, form);
    case Value::Target::Constructor:
      return cx.code.exp(core::exp::Constructor{core::ConId{value.id}}, type, span, form);
    case Value::Target::Exception:
      return cx.code.exp(core::exp::Exception{core::VarId{value.id}}, type, span, form);
    case Value::Target::Suspension:
    case Value::Target::Lazy: return use_lazy_constructor(cx, value, type, span);
    case Value::Target::Primitive: break;
  }
  // Applying `ref` is expansive, though it is a constructor.
  return cx.code.exp(core::exp::Primitive{static_cast<Prim>(value.id)}, type, span, Form::Value);
}

bool apply_function(RuleContext& cx, const TypedExp& function, const TypedExp& argument, Span span,
                    TypedExp& result) {
  const Ty callee = cx.types.resolve(function.type);
  Ty type = TypeGraph::error();
  bool fits = true;
  if (cx.types.kind(callee) == TyKind::Arrow) {
    type = cx.types.operand(callee, 1);
    fits = cx.types.unify(cx.types.operand(callee, 0), argument.type, span);
    if (fits && function.form > Form::Constructor) {
      result = apply_lazy_constructor(cx, function, argument, span);
      return true;
    }
  } else if (callee != TypeGraph::error() && argument.type != TypeGraph::error()) {
    type = cx.types.unknown();
    fits = cx.types.unify(function.type, cx.types.arrow(argument.type, type), span);
  }
  const bool is_value = function.form == Form::Constructor && argument.form != Form::Expansive;
  result =
      cx.code.exp(core::exp::Apply{function.id, argument.id}, fits ? type : TypeGraph::error(),
                  span, is_value || type == TypeGraph::error() ? Form::Value : Form::Expansive);
  return fits;
}

}  // namespace simile::elab
