#include "middle/mono/functions.h"

#include "middle/mono/declarations.h"
#include "middle/mono/expressions.h"

namespace simile::mono {
namespace {

Type type_after(const Types& types, const Worker& worker, std::size_t arguments) {
  Type type = worker.type;
  for (; arguments > 0; --arguments) type = types.operand(type, 1);
  return type;
}

// The code of the closure that holds `held` arguments.
ssa::FunctionId partial(Context& cx, Worker& worker, std::size_t held) {
  const Param wanted = worker.params[held];
  const Param given = closure_param(cx.types, wanted.type);
  const bool is_last = held + 1 == worker.params.size();
  if (is_last && given.is_spread == wanted.is_spread) return worker.function;
  worker.partials.resize(worker.params.size(), kNone<ssa::FunctionId>);
  if (worker.partials[held] != kNone<ssa::FunctionId>) return worker.partials[held];

  ssa::Types taken;
  for (std::size_t i = 0; i < held; ++i) add_types(cx.types, worker.params[i], taken);
  const std::size_t held_count = taken.size();
  add_types(cx.types, given, taken);
  const ssa::FunctionId function =
      cx.variables.declare_in(worker.scope, cx.program.functions[worker.function].name,
                              type_after(cx.types, worker, held + 1));
  worker.partials[held] = function;
  cx.program.functions[function].position = cx.program.functions[worker.function].position;
  cx.emitter.define(function, taken, [&](std::span<const Value> params) {
    Values operands(params.begin(), params.begin() + static_cast<std::ptrdiff_t>(held_count));
    params = params.subspan(held_count);
    pass(cx.emitter, receive(cx.emitter, given, params), wanted, operands);
    if (is_last) return cx.code().tail_call(worker.function, operands);
    cx.code().return_values(Leaves(partial_application(cx, worker, held + 1, operands)));
  });
  return function;
}

}  // namespace

Worker& declare_worker(Context& cx, std::string_view name, core::ExpId fn, lambda::ScopeId scope) {
  const std::span<const core::Rule> rules = std::get<core::exp::Fn>(cx.core.exps[fn].node).rules;
  Worker& worker =
      cx.templates.keep({.scope = scope, .type = cx.type_of(fn), .result = cx.type_of(fn)});
  for (std::size_t i = 0; i < rules[0].pats.size(); ++i) {
    worker.params.push_back(
        worker_param(cx.types, cx.core, cx.types.operand(worker.result, 0), rules, i));
    worker.result = cx.types.operand(worker.result, 1);
  }
  worker.function = cx.variables.declare_in(scope, name, worker.result);
  cx.program.functions[worker.function].position = cx.core.exps[fn].span.begin;
  cx.program.places.add_scope(cx.core.exps[fn].span, name, /*is_function=*/true);
  return worker;
}

void define_worker(Context& cx, const Worker& worker, core::ExpId fn) {
  ssa::Types taken;
  for (const Param& param : worker.params) add_types(cx.types, param, taken);
  cx.emitter.define(worker.function, taken, [&](std::span<const Value> rest) {
    std::vector<Typed> subjects;
    for (const Param& param : worker.params)
      subjects.push_back({receive(cx.emitter, param, rest), param.type});
    match(cx, subjects, std::get<core::exp::Fn>(cx.core.exps[fn].node).rules,
          cx.emitter.failures.match,
          [&](const core::Rule& rule) { deliver(cx, rule.body, kReturn); });
  });
}

Value partial_application(Context& cx, Worker& worker, std::size_t count,
                          std::span<const Value> held) {
  const ssa::Instr instr{.op = Op::Closure,
                         .type = closure_type(cx.emitter, type_after(cx.types, worker, count)),
                         .ref = index_of(partial(cx, worker, count))};
  // A function in a scope may capture more than it holds here, so its closure is never a constant.
  return worker.scope == kNone<lambda::ScopeId> ? cx.code().emit(instr, held)
                                                : cx.code().append(instr, held);
}

}  // namespace simile::mono
