// Applications: of workers, of constructors and primitives, and of closures.
#include <algorithm>

#include "middle/mono/translator.h"
#include "support/limit_error.h"

namespace simile::mono {

namespace exp = core::exp;

bool Translator::is_builtin(const core::Exp& source) {
  const auto& node = source.node;
  return std::holds_alternative<exp::Constructor>(node) ||
         std::holds_alternative<exp::Exception>(node) ||
         std::holds_alternative<exp::Primitive>(node) ||
         std::holds_alternative<exp::Import>(node) || std::holds_alternative<exp::Selector>(node);
}

Translator::Callee Translator::callee(core::ExpId id) {
  const core::Exp& source = core_.exps[id];
  const Type type = types_.of(source.type);
  const bool is_function = types_[type].kind == core::TypeKind::Arrow;
  if (const auto* use = std::get_if<exp::Variable>(&source.node)) return variable(*use, type);
  if (const auto* constructor = std::get_if<exp::Constructor>(&source.node);
      constructor != nullptr && !is_function) {
    return {.type = type,
            .value = emitter_.construct(type, types_.constructor(type, constructor->con), {})};
  }
  if (const auto* exception = std::get_if<exp::Exception>(&source.node)) {
    const Leaves tag = read(bindings_[exception->tag], exception->tag);
    if (is_function) return {.builtin = &source, .type = type, .value = tag};
    return {.type = type, .value = code().make(types_.exception_layout(types_.unit()), tag)};
  }
  if (std::holds_alternative<exp::Fn>(source.node)) {
    Worker& worker = declare_worker("fn", id, new_scope());
    define_worker(worker, id);
    return {.worker = &worker, .type = type};
  }
  if (!is_builtin(source)) return {.type = type, .value = value(id)};
  if (!is_function) throw LimitError(source.span, "this must have a function type");
  return {.builtin = &source, .type = type};
}

Translator::Param Translator::builtin_param(const Callee& callee) {
  const Type type = types_.operand(callee.type, 0);
  const auto& node = callee.builtin->node;
  if (const auto* constructor = std::get_if<exp::Constructor>(&node)) {
    return {type, types_.constructor(types_.operand(callee.type, 1), constructor->con).kind ==
                      ConKind::Boxed};
  }
  if (const auto* primitive = std::get_if<exp::Primitive>(&node))
    return {type, arity_of(primitive->prim) > 1};
  return {type, std::holds_alternative<exp::Import>(node)};
}

Leaves Translator::apply_builtin(const Callee& callee, std::span<const Value> operands) {
  const Type from = types_.operand(callee.type, 0);
  const Type to = types_.operand(callee.type, 1);
  const auto& node = callee.builtin->node;
  if (const auto* primitive = std::get_if<exp::Primitive>(&node)) {
    return emitter_.primitive(primitive->prim, callee.type, operands);
  }
  if (const auto* constructor = std::get_if<exp::Constructor>(&node)) {
    return emitter_.construct(to, types_.constructor(to, constructor->con), operands);
  }
  if (const auto* selector = std::get_if<exp::Selector>(&node)) {
    return emitter_.component(Leaves(operands), from, types_.position_of(selector->label, from));
  }
  if (const auto* import = std::get_if<exp::Import>(&node)) {
    return emitter_.call_import(symbols_.text(import->name), callee.type, operands);
  }
  Values fields{callee.value[0]};
  fields.insert(fields.end(), operands.begin(), operands.end());
  return code().make(types_.exception_layout(from), fields);
}

void Translator::pass(core::ExpId argument, const Param& param, Values& operands) {
  const auto* record = std::get_if<exp::Record>(&core_.exps[argument].node);
  if (record != nullptr && param.is_spread) return record_fields(*record, param.type, operands);
  pass(value(argument), param, operands);
}

void Translator::pass(const Leaves& argument, const Param& param, Values& operands) {
  if (param.is_spread) return emitter_.spread(argument, param.type, operands);
  operands.insert(operands.end(), argument.begin(), argument.end());
}

// In tail position, it also returns the result.
Leaves Translator::application(core::ExpId id, bool is_tail) {
  std::vector<core::ExpId> pending;  // The last argument first.
  core::ExpId head = id;
  while (const auto* apply = std::get_if<exp::Apply>(&core_.exps[head].node)) {
    pending.push_back(apply->argument);
    head = apply->function;
  }
  Callee current = callee(head);
  Values operands;
  while (!pending.empty()) {
    operands.clear();
    Type result = current.type;
    const auto take = [&](const Param& param) {
      pass(pending.back(), param, operands);
      pending.pop_back();
      result = types_.operand(result, 1);
      code().position = core_.exps[id].span.begin;
    };
    const auto call = [&](ssa::FunctionId function) {
      if (is_tail && pending.empty()) code().tail_call(function, operands);
      return emitter_.call(function, operands, result);
    };
    Leaves leaves;
    if (current.builtin != nullptr) {
      take(builtin_param(current));
      leaves = apply_builtin(current, operands);
    } else if (Worker* worker = current.worker) {
      const std::size_t count = std::min(pending.size(), worker->params.size());
      for (std::size_t i = 0; i < count; ++i) take(worker->params[i]);
      leaves = count == worker->params.size()
                   ? call(worker->function)
                   : Leaves(closure(partial(*worker, count), worker->scope, operands));
    } else {
      operands.push_back(current.value[0]);
      take(closure_param(types_.operand(current.type, 0)));
      leaves = call(kNone<ssa::FunctionId>);
    }
    current = {.type = result, .value = leaves};
  }
  if (is_tail) code().return_values(current.value);
  return current.value;
}

}  // namespace simile::mono
