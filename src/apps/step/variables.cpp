#include "apps/step/variables.h"

#include "apps/step/calls.h"
#include "apps/step/constants.h"
#include "apps/step/expressions.h"
#include "apps/step/laziness.h"
#include "support/internal_error.h"

namespace simile::step {

namespace exp = core::exp;
using core::ExpId;

namespace {

ScalarType type_of_variable(core::TyVarId variable, Binding* env) {
  const Binding* binding = find_key(Binding::key_of(variable), env);
  return binding == nullptr ? ScalarType() : binding->value.type;
}

// A polymorphic expression is non-expansive, so it needs no frames and takes no steps.
Value rebuild(Context& context, ExpId id, Binding* env) {
  const auto rebuild_each = [&](std::span<const ExpId> parts) {
    std::vector<Value> values;
    for (const ExpId part : parts) values.push_back(rebuild(context, part, env).resolved());
    return values;
  };
  if (const auto* list = context.code.find<exp::List>(id))
    return context.constants.make_list(rebuild_each(list->elements));
  if (const auto* vector = context.code.find<exp::Vector>(id)) {
    return make_vector(context, id, env, rebuild_each(vector->elements));
  }
  if (const auto* apply = context.code.find<exp::Apply>(id)) {
    return construct(context, value_of_atom(context, apply->function, env),
                     rebuild(context, apply->argument, env));
  }
  const auto* record = context.code.find<exp::Record>(id);
  if (record == nullptr) return value_of_atom(context, id, env);
  if (record->fields.empty()) return Value::unit();
  const Value result = Value::of(Value::Kind::Record, index_of(context.code[id].type),
                                 context.heap.fields(record->fields.size()));
  for (const exp::Field& field : record->fields) {
    const Value value = rebuild(context, field.exp, env);
    result.fields()[place_of(context.code.program, field.label, result, 0)] = value;
    result.object->holds_thunks |= value.is_lazy();
  }
  return result;
}

// Makes the value again, where its type variables are bound.
Value instantiate(Context& context, const exp::Variable& use, Binding& binding, Binding* env) {
  const bool is_function = context.code.definition_of(use.var) != kNone<ExpId>;
  Binding* instance = is_function ? binding.value.env() : &binding;
  const std::span<const core::TyVarId> variables = context.code.type_variables_of(use.var);
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (!context.code.is_needed(variables[i])) continue;
    const ScalarType type = use.arguments.empty()
                                ? type_of_variable(variables[i], env)
                                : type_in(context, context.code.reveal(use.arguments[i]), env);
    instance = context.heap.binding(Binding::key_of(variables[i]), {.type = type}, instance);
  }
  if (is_function) return Value::of(Value::Kind::Function, binding.value.id, instance);
  const auto& val = std::get<core::dec::Val>(
      context.code.program.decs[context.code.declaration_of(use.var)].node);
  context.matcher.match(val.pat, rebuild(context, val.exp, instance), instance);
  return find_key(binding.key, instance)->value;
}

}  // namespace

void evaluate_variable(Context& context, ExpId id, Binding* env) {
  if (context.shows(id)) {
    Binding& binding = *context.globals.find(context.code.variable_of(id), env);
    if (!keeps_name(context.code, id, binding) && !context.globals.is_replaced(binding, env)) {
      context.steps.take(
          {.kind = Step::Kind::Replace, .base = context.state.height(), .replaced = &binding});
      binding.replaced_at = context.heap.tick();
    }
  }
  give_forced(context, value_of_atom(context, id, env));
}

Value look_up(Context& context, ExpId use, Binding* env) {
  const core::VarId var = context.code.variable_of(use);
  Binding* binding = context.globals.find(var, env);
  if (binding == nullptr) internal_error("step", "a variable has no binding");
  if (!context.code.needs_types(var)) return binding->value;
  return instantiate(context, context.code.as<exp::Variable>(use), *binding, env);
}

ScalarType type_in(const Context& context, core::TypeId type, Binding* env) {
  const core::Type& node = context.code.program.types[type];
  return node.kind == core::TypeKind::Var ? type_of_variable(node.variable, env)
                                          : scalar_type(context.code.program.types, type);
}

}  // namespace simile::step
