#include "middle/mono/applications.h"

#include <algorithm>

#include "middle/mono/expressions.h"
#include "middle/mono/foreign.h"
#include "middle/mono/functions.h"
#include "middle/mono/instances.h"
#include "support/limit_error.h"

namespace simile::mono {
namespace {

namespace exp = core::exp;

Param builtin_param(Context& cx, const Callee& callee) {
  const Type type = cx.types.operand(callee.type, 0);
  const auto& node = callee.builtin->node;
  if (const auto* constructor = std::get_if<exp::Constructor>(&node)) {
    return {type, cx.types.constructor(cx.types.operand(callee.type, 1), constructor->con).kind ==
                      ConKind::Boxed};
  }
  if (const auto* primitive = std::get_if<exp::Primitive>(&node))
    return {type, arity_of(primitive->prim) > 1};
  return {type, std::holds_alternative<exp::Import>(node)};
}

Leaves apply_builtin(Context& cx, const Callee& callee, std::span<const Value> operands) {
  const Type from = cx.types.operand(callee.type, 0);
  const Type to = cx.types.operand(callee.type, 1);
  const auto& node = callee.builtin->node;
  if (const auto* primitive = std::get_if<exp::Primitive>(&node)) {
    return cx.primitives.apply(primitive->prim, callee.type, operands);
  }
  if (const auto* constructor = std::get_if<exp::Constructor>(&node)) {
    return cx.emitter.construct(to, cx.types.constructor(to, constructor->con), operands);
  }
  if (const auto* selector = std::get_if<exp::Selector>(&node)) {
    return cx.emitter.component(Leaves(operands), from,
                                cx.types.position_of(selector->label, from));
  }
  if (const auto* import = std::get_if<exp::Import>(&node)) {
    return call_import(cx.emitter, cx.check_import, cx.symbols.text(import->name), callee.type,
                       operands);
  }
  Values fields{callee.value[0]};
  fields.insert(fields.end(), operands.begin(), operands.end());
  return cx.code().make(cx.types.exception_layout(from), fields);
}

// The closure captures `callee.value`, which is an exception's tag or else nothing.
Value builtin_closure(Context& cx, const Callee& callee) {
  const Param given = closure_param(cx.types, cx.types.operand(callee.type, 0));
  ssa::Types taken;
  for (const Value held : callee.value) taken.push_back(cx.code().type_of(held));
  add_types(cx.types, given, taken);
  const ssa::FunctionId function =
      cx.emitter.declare("builtin", cx.types.leaves(cx.types.operand(callee.type, 1)));
  cx.emitter.define(function, taken, [&](std::span<const Value> params) {
    Callee inner = callee;
    inner.value = Leaves(params.first(callee.value.size()));
    params = params.subspan(callee.value.size());
    Values operands;
    pass(cx.emitter, receive(cx.emitter, given, params), builtin_param(cx, inner), operands);
    cx.code().return_values(apply_builtin(cx, inner, operands));
  });
  return cx.code().emit(
      {.op = Op::Closure, .type = closure_type(cx.emitter, callee.type), .ref = index_of(function)},
      callee.value);
}

void pass_exp(Context& cx, core::ExpId argument, const Param& param, Values& operands) {
  const auto* record = std::get_if<exp::Record>(&cx.core.exps[argument].node);
  if (record != nullptr && param.is_spread) return record_fields(cx, *record, param.type, operands);
  pass(cx.emitter, value(cx, argument), param, operands);
}

}  // namespace

bool is_builtin(const core::Exp& source) {
  const auto& node = source.node;
  return std::holds_alternative<exp::Constructor>(node) ||
         std::holds_alternative<exp::Exception>(node) ||
         std::holds_alternative<exp::Primitive>(node) ||
         std::holds_alternative<exp::Import>(node) || std::holds_alternative<exp::Selector>(node);
}

Callee callee(Context& cx, core::ExpId id) {
  const core::Exp& source = cx.core.exps[id];
  const Type type = cx.types.of(source.type);
  const bool is_function = cx.types[type].kind == core::TypeKind::Arrow;
  if (const auto* use = std::get_if<exp::Variable>(&source.node)) return variable(cx, *use, type);
  if (const auto* constructor = std::get_if<exp::Constructor>(&source.node);
      constructor != nullptr && !is_function) {
    return {.type = type,
            .value = cx.emitter.construct(type, cx.types.constructor(type, constructor->con), {})};
  }
  if (const auto* exception = std::get_if<exp::Exception>(&source.node)) {
    const Leaves tag = cx.variables.read(exception->tag);
    if (is_function) return {.builtin = &source, .type = type, .value = tag};
    return {.type = type, .value = cx.code().make(cx.types.exception_layout(cx.types.unit()), tag)};
  }
  if (std::holds_alternative<exp::Fn>(source.node)) {
    Worker& worker = declare_worker(cx, "fn", id, cx.variables.new_scope());
    define_worker(cx, worker, id);
    return {.worker = &worker, .type = type};
  }
  if (!is_builtin(source)) return {.type = type, .value = value(cx, id)};
  if (!is_function) throw LimitError(source.span, "this must have a function type");
  return {.builtin = &source, .type = type};
}

Leaves as_value(Context& cx, const Callee& callee) {
  if (callee.worker != nullptr) return partial_application(cx, *callee.worker, 0, {});
  return callee.builtin != nullptr ? Leaves(builtin_closure(cx, callee)) : callee.value;
}

Leaves application(Context& cx, core::ExpId id, bool is_tail) {
  std::vector<core::ExpId> pending;  // The last argument first.
  core::ExpId head = id;
  while (const auto* apply = std::get_if<exp::Apply>(&cx.core.exps[head].node)) {
    pending.push_back(apply->argument);
    head = apply->function;
  }
  Callee current = callee(cx, head);
  Values operands;
  while (!pending.empty()) {
    operands.clear();
    Type result = current.type;
    const auto take = [&](const Param& param) {
      pass_exp(cx, pending.back(), param, operands);
      pending.pop_back();
      result = cx.types.operand(result, 1);
      cx.code().position = cx.core.exps[id].span.begin;
    };
    const auto call = [&](ssa::FunctionId function) {
      if (is_tail && pending.empty()) cx.code().tail_call(function, operands);
      return cx.emitter.call(function, operands, result);
    };
    Leaves leaves;
    if (current.builtin != nullptr) {
      take(builtin_param(cx, current));
      leaves = apply_builtin(cx, current, operands);
    } else if (Worker* worker = current.worker) {
      const std::size_t count = std::min(pending.size(), worker->params.size());
      for (std::size_t i = 0; i < count; ++i) take(worker->params[i]);
      leaves = count == worker->params.size()
                   ? call(worker->function)
                   : Leaves(partial_application(cx, *worker, count, operands));
    } else {
      closure_type(cx.emitter, current.type);
      operands.push_back(current.value[0]);
      take(closure_param(cx.types, cx.types.operand(current.type, 0)));
      leaves = call(kNone<ssa::FunctionId>);
    }
    current = {.type = result, .value = leaves};
  }
  if (is_tail) cx.code().return_values(current.value);
  return current.value;
}

}  // namespace simile::mono
