// Declarations, variables, and the instances of polymorphic values.
#include "apps/step/constants.h"
#include "apps/step/machine.h"
#include "support/internal_error.h"

namespace simile::step {

namespace exp = core::exp;
using core::ExpId;

namespace {

Binding* find_key(Binding::Key key, Binding* env) {
  while (env != nullptr && env->key != key) env = env->outer;
  return env;
}

}  // namespace

void Machine::start_declaration(core::DecId id, Binding* env) {
  const ExpId operand = code_.operand_of(id);
  if (operand == kNone<ExpId>) return give(Value::unit());
  // `val _ = ...` is there for its effects, so no strategy puts it off.
  const core::PatId pat = std::get<core::dec::Val>(program_.decs[id].node).pat;
  if (std::holds_alternative<core::pat::Wildcard>(program_.pats[pat].node)) return go(operand, env);
  evaluate_operand(operand, env);
}

// The state's value is that of the declaration's operand, if it has one.
Machine::Fit Machine::bind_declaration(core::DecId id, Binding*& env) {
  const auto& dec = program_.decs[id].node;
  if (code_.operand_of(id) != kNone<ExpId>) {
    return match(std::get<core::dec::Val>(dec).pat, state_.value, env);
  }
  if (const auto* exception = std::get_if<core::dec::Exception>(&dec)) {
    const Value tag = Value::of(Kind::Tag, index_of(exception->tag), heap_.fields(0));
    env = heap_.binding(Binding::key_of(exception->tag), tag, env);
    return Fit::Yes;
  }
  Binding* outer = env;
  code_.for_each_bound(
      id, [this, &env](core::VarId var) { env = heap_.binding(Binding::key_of(var), {}, env); });
  for (Binding* binding = env; binding != outer; binding = binding->outer) {
    binding->value = Value::of(Kind::Function, index_of(code_.definition_of(binding->var())), env);
  }
  return Fit::Yes;
}

void Machine::continue_let() {
  Frame& frame = top();
  const auto& let = code_.as<exp::Let>(frame.exp);
  Binding* env = frame.env;
  const Fit fit = bind_declaration(let.decs[frame.index], env);
  if (fit == Fit::NeedsThunk) return force_and_retry(needed_thunk_);
  pass({.outer = frame.env, .env = fit == Fit::Yes ? env : frame.env, .matched = fit == Fit::Yes});
  frame.env = env;
  if (fit == Fit::Yes && ++frame.index < let.decs.size()) {
    return start_declaration(let.decs[frame.index], env);
  }
  pop();
  fit == Fit::Yes ? go(let.body, env) : raise_builtin(program_.builtins.bind);
}

void Machine::continue_top_level() {
  Binding* env = nullptr;
  const Fit fit = bind_declaration(top_level_[top().index], env);
  if (fit == Fit::NeedsThunk) return force_and_retry(needed_thunk_);
  if (fit == Fit::No) return raise_builtin(program_.builtins.bind);
  make_global(env);
  is_finished_ = ++top().index == top_level_.size();
  if (is_finished_) return;
  declaration_ = top_level_[top().index];
  start_declaration(declaration_, nullptr);
}

void Machine::make_global(Binding* bindings) {
  permanent_.push_back(Value::of(Kind::Function, 0, bindings));
  for (; bindings != nullptr; bindings = bindings->outer) globals_[bindings->var()] = bindings;
}

Binding* Machine::find(core::VarId var, Binding* env) const {
  return globals_[var] != nullptr ? globals_[var] : find_key(Binding::key_of(var), env);
}

bool Machine::is_top_level(const Value& function) const {
  const core::VarId name = code_.name_of(function.exp());
  return name != kNone<core::VarId> && globals_[name] != nullptr;
}

bool Machine::keeps_name(ExpId use, const Binding& binding) const {
  if (code_.definition_of(binding.var()) != kNone<ExpId>) return true;
  if (!code_.is_librarys(binding.var())) return false;
  const core::Type& type = program_.types[code_[use].type];
  if (type.kind != core::TypeKind::Named) return type.kind == core::TypeKind::Arrow;
  const bool is_object = !binding.value.is(Kind::Scalar) && binding.value.object != nullptr;
  return is_object && (code_.is_private(type.name) || binding.value.is(Kind::Ref));
}

Value Machine::look_up(ExpId use, Binding* env) {
  const auto& variable = code_.as<exp::Variable>(use);
  Binding* binding = find(variable.var, env);
  if (binding == nullptr) internal_error("step", "a variable has no binding");
  return code_.needs_types(variable.var) ? instantiate(variable, *binding, env) : binding->value;
}

// Makes the value again, where its type variables are bound.
Value Machine::instantiate(const exp::Variable& use, Binding& binding, Binding* env) {
  const bool is_function = code_.definition_of(use.var) != kNone<ExpId>;
  Binding* instance = is_function ? binding.value.env() : &binding;
  const std::span<const core::TyVarId> variables = code_.type_variables_of(use.var);
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (!code_.is_needed(variables[i])) continue;
    const ScalarType type = use.arguments.empty() ? type_in(variables[i], env)
                                                  : type_in(code_.reveal(use.arguments[i]), env);
    instance = heap_.binding(Binding::key_of(variables[i]), {.type = type}, instance);
  }
  if (is_function) return Value::of(Kind::Function, binding.value.id, instance);
  const auto& val = std::get<core::dec::Val>(program_.decs[code_.declaration_of(use.var)].node);
  match(val.pat, rebuild(val.exp, instance), instance);
  return find_key(binding.key, instance)->value;
}

// A polymorphic expression is non-expansive, so it needs no frames and takes no steps.
Value Machine::rebuild(ExpId id, Binding* env) {
  const auto rebuild_each = [&](std::span<const ExpId> parts) {
    std::vector<Value> values;
    for (const ExpId part : parts) values.push_back(rebuild(part, env).resolved());
    return values;
  };
  if (const auto* list = code_.find<exp::List>(id)) return make_list(rebuild_each(list->elements));
  if (const auto* vector = code_.find<exp::Vector>(id)) {
    return make_vector(id, env, rebuild_each(vector->elements));
  }
  if (const auto* apply = code_.find<exp::Apply>(id)) {
    return construct(value_of_atom(apply->function, env), rebuild(apply->argument, env));
  }
  const auto* record = code_.find<exp::Record>(id);
  if (record == nullptr) return value_of_atom(id, env);
  if (record->fields.empty()) return Value::unit();
  const Value result =
      Value::of(Kind::Record, index_of(code_[id].type), heap_.fields(record->fields.size()));
  for (const exp::Field& field : record->fields) {
    const Value value = rebuild(field.exp, env);
    result.fields()[place_of(field.label, result, 0)] = value;
    result.object->holds_thunks |= value.is_lazy();
  }
  return result;
}

ScalarType Machine::type_in(core::TyVarId variable, Binding* env) {
  const Binding* binding = find_key(Binding::key_of(variable), env);
  return binding == nullptr ? ScalarType() : binding->value.type;
}

ScalarType Machine::type_in(core::TypeId type, Binding* env) const {
  const core::Type& node = program_.types[type];
  return node.kind == core::TypeKind::Var ? type_in(node.variable, env)
                                          : scalar_type(program_.types, type);
}

}  // namespace simile::step
