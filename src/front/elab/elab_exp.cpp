// Expressions that build values or apply functions (Definition rules 1 to 9).
#include "front/elab/infix.h"

namespace simile::elab {

namespace exp = syntax::exp;
using syntax::ExpId;

Checker::TypedExp Checker::elab_exp(ExpId id) {
  const syntax::Exp& exp = tree_.exps[id];
  return std::visit(
      [&](const auto& node) {
        if constexpr (requires { elab_exp(node, exp.span); }) {
          return elab_exp(node, exp.span);
        } else {
          return elab(node, exp.span);
        }
      },
      exp.node);
}

// After an error, looks for others in the operands.
Checker::TypedExp Checker::give_up(Items<ExpId> atoms, Span span) {
  for (const ExpId atom : atoms) {
    if (infix_status(tree_.exps, atom) == kNone<Fixity>) elab_exp(atom);
  }
  return {kNone<core::ExpId>, TypeGraph::error(), span, Form::Value};
}

// Rule 1.
Checker::TypedExp Checker::elab_exp(const syntax::Literal& literal, Span span) {
  PendingLiteral pending{literal.kind, span};
  const TypedExp exp = make_exp(core::Literal{}, literal_type(pending), span, Form::Value);
  pending.exp = exp.id;
  literals_.push_back(pending);
  return exp;
}

Checker::TypedExp Checker::elab_exp(const syntax::Ident& ident, Span span) {
  if (infix_status(ident) == kNone<Fixity>) return elab_value(ident.name);
  report_missing_operand(span, true);
  return give_up(Items<ExpId>(), span);
}

// Rule 2.
Checker::TypedExp Checker::elab_value(const Name& name) {
  const auto id = lookup<ValueId>(name);
  if (id == kNone<ValueId>) return give_up(Items<ExpId>(), name.span);
  return use_value(id, name.span);
}

Checker::TypedExp Checker::use_value(ValueId id, Span span) {
  if (records(span)) record(span, id);
  const Value& value = envs_.values[id];
  Ty type = value.scheme.body;
  SmallVector<core::TypeId> arguments;
  if (!value.scheme.parameters.empty() || !value.arguments.empty()) {
    const Walk instance = types_.instantiate(value.scheme.parameters);
    type = types_.substitute(instance, type);
    for (const Ty argument : mode_.makes_code ? value.arguments : Tys()) {
      arguments.push_back(provisional(types_.substitute(instance, argument)));
    }
    if (value.target == Value::Target::Primitive && !value.scheme.parameters.empty() &&
        types_[value.scheme.parameters[0]].classes != 0) {
      overloaded_.push_back(types_.substitute(instance, value.scheme.parameters[0]));
    }
  }
  const Form form = value.status == Status::Variable ? Form::Value : Form::Constructor;
  switch (value.target) {
    case Value::Target::Variable:
      return make_exp(core::exp::Variable{core::VarId{value.id}, keep_code(arguments)}, type, span,
                      form);
    case Value::Target::Constructor:
      return make_exp(core::exp::Constructor{core::ConId{value.id}}, type, span, form);
    case Value::Target::Exception:
      return make_exp(core::exp::Exception{core::VarId{value.id}}, type, span, form);
    case Value::Target::Primitive: break;
  }
  // Applying `ref` is expansive, though it is a constructor.
  return make_exp(core::exp::Primitive{static_cast<Prim>(value.id)}, type, span, Form::Value);
}

Checker::TypedExp Checker::elab(const exp::Selector& exp, Span span) {
  LabelledType field{exp.label, types_.unknown()};
  const Ty type = types_.arrow(flexible_record_type({&field, 1}, span), field.type);
  return make_exp(core::exp::Selector{exp.label.symbol}, type, span, Form::Value);
}

// Rules 3 and 6.
Checker::TypedExp Checker::elab(const exp::Record& exp, Span span) {
  SmallVector<core::exp::Field> fields;
  SmallVector<LabelledType> types;
  Form form = Form::Value;
  for (const auto& field : exp.fields) {
    const TypedExp value = elab_exp(field.value);
    fields.push_back({field.label.symbol, value.id});
    types.push_back({field.label, value.type});
    form = std::min(form, value.form);
  }
  return make_exp(core::exp::Record{keep_code(fields)}, record_type(types), span, form);
}

Checker::TypedExp Checker::elab(const exp::Tuple& exp, Span span) {
  SmallVector<TypedExp> elements;
  for (const ExpId element : exp.elements) elements.push_back(elab_exp(element));
  return tuple_exp(elements, span);
}

Checker::TypedExp Checker::tuple_exp(std::span<const TypedExp> elements, Span span) {
  const ShapeId shape = types_.tuple_shape(elements.size());
  SmallVector<core::exp::Field> fields;
  SmallVector<Ty> types;
  Form form = Form::Value;
  for (const TypedExp& element : elements) {
    fields.push_back({types_.labels(shape)[fields.size()], element.id});
    types.push_back(element.type);
    form = std::min(form, element.form);
  }
  const Ty type = elements.empty() ? builtins_.unit : types_.record(shape, types);
  return make_exp(core::exp::Record{keep_code(fields)}, type, span, form);
}

template <class Node>
Checker::TypedExp Checker::elab_elements(Items<ExpId> elements, TyNameId container, Span span) {
  SmallVector<core::ExpId> ids;
  Ty type = elements.empty() ? types_.unknown() : kNone<Ty>;
  Form form = Form::Value;
  for (const ExpId id : elements) {
    const TypedExp element = elab_exp(id);
    if (ids.empty()) type = element.type;
    if (!expect(type, element.type, element.span, Site::Elements, tree_.exps[elements[0]].span)) {
      type = TypeGraph::error();
    }
    ids.push_back(element.id);
    form = std::min(form, element.form);
  }
  return make_exp(Node{keep_code(ids)}, types_.named(container, {&type, 1}), span, form);
}

Checker::TypedExp Checker::elab(const exp::List& exp, Span span) {
  return elab_elements<core::exp::List>(exp.elements, builtins_.list, span);
}

Checker::TypedExp Checker::elab(const exp::Vector& exp, Span span) {
  return elab_elements<core::exp::Vector>(exp.elements, types_.vector_name, span);
}

// Rule 5.
Checker::TypedExp Checker::elab(const exp::Paren& exp, Span span) {
  TypedExp inner = elab_exp(exp.inner);
  inner.span = span;
  return inner;
}

// Rule 9.
Checker::TypedExp Checker::elab(const exp::Typed& exp, Span span) {
  const TypedExp inner = elab_exp(exp.inner);
  const Ty type = elab_type(exp.type);
  expect(type, inner.type, inner.span, Site::Annotation, tree_.types[exp.type].span);
  return {inner.id, type, span, inner.form};
}

Checker::TypedExp Checker::elab(const exp::Flat& exp, Span span) {
  return elab_infix<TypedExp>(tree_.exps, exp.atoms, span);
}

// The atoms are known not to be operators.
Checker::TypedExp Checker::elab_application(Items<ExpId> atoms) {
  const auto elab_atom = [&](ExpId id) {
    const auto* ident = std::get_if<syntax::Ident>(&tree_.exps[id].node);
    return ident != nullptr ? elab_value(ident->name) : elab_exp(id);
  };
  TypedExp result = elab_atom(atoms[0]);
  for (std::size_t i = 1; i < atoms.size(); ++i) {
    const TypedExp function = result;
    const TypedExp argument = elab_atom(atoms[i]);
    if (!apply(function, argument, syntax::join(function.span, argument.span), result)) {
      report_bad_call(atoms, i, function, argument);
    }
  }
  return result;
}

Checker::TypedExp Checker::elab_binary(ExpId op, const TypedExp& left, const TypedExp& right) {
  const TypedExp function = elab_value(std::get<syntax::Ident>(tree_.exps[op].node).name);
  const Span span = syntax::join(left.span, right.span);
  TypedExp result{};
  if (!apply(function, tuple_exp(std::array{left, right}, span), span, result)) {
    report_bad_operands(function, left, right);
  }
  return result;
}

// Rule 8. Leaves it to the caller to report a failure.
bool Checker::apply(const TypedExp& function, const TypedExp& argument, Span span,
                    TypedExp& result) {
  const Ty callee = types_.resolve(function.type);
  Ty type = TypeGraph::error();
  bool fits = true;
  if (types_.kind(callee) == TyKind::Arrow) {
    type = types_.operand(callee, 1);
    fits = types_.unify(types_.operand(callee, 0), argument.type, span);
  } else if (callee != TypeGraph::error() && argument.type != TypeGraph::error()) {
    type = types_.unknown();
    fits = types_.unify(function.type, types_.arrow(argument.type, type), span);
  }
  const bool is_value = function.form == Form::Constructor && argument.form != Form::Expansive;
  result = make_exp(core::exp::Apply{function.id, argument.id}, fits ? type : TypeGraph::error(),
                    span, is_value || type == TypeGraph::error() ? Form::Value : Form::Expansive);
  return fits;
}

}  // namespace simile::elab
