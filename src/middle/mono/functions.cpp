// Functions: workers, which take every curried argument at once, and the closures that wrap them.
#include <algorithm>

#include "middle/mono/translator.h"

namespace simile::mono {
namespace {

constexpr std::size_t kMaxSpreadFields = 12;

}  // namespace

// A closure's convention depends on its type alone. A tuple is taken for a list of arguments, and
// any other record for data.
Translator::Param Translator::closure_param(Type type) {
  const Representation& held = types_.representation(type);
  const bool is_spread =
      held.is_boxed() && held.fields.size() <= kMaxSpreadFields &&
      symbols_.text(types_[type].labels.back()) == std::to_string(types_.operand_count(type));
  return {type, is_spread};
}

// A worker takes a record's fields if it names them all, and never the whole.
Translator::Param Translator::worker_param(Type type, std::span<const core::Rule> rules,
                                           std::size_t position) {
  const Representation& held = types_.representation(type);
  if (!held.is_boxed()) return {type, false};
  bool names_all = false;
  for (const core::Rule& rule : rules) {
    const auto& node = core_.pats[rule.pats[position]].node;
    if (std::holds_alternative<core::pat::Bind>(node)) return {type, false};
    const auto* record = std::get_if<core::pat::Record>(&node);
    names_all |= record != nullptr && record->fields.size() == types_.operand_count(type);
  }
  return {type, names_all && held.fields.size() <= 2 * kMaxSpreadFields};
}

void Translator::add_reps(const Param& param, std::vector<Rep>& reps) {
  const Representation& held = types_.representation(param.type);
  const std::span<const Rep> added =
      param.is_spread ? std::span(held.fields) : std::span(held.leaves);
  reps.insert(reps.end(), added.begin(), added.end());
}

ssa::FunctionId Translator::declare_in(lambda::ScopeId scope, std::string_view name, Type result) {
  const ssa::FunctionId function = emitter_.declare(name, types_.leaves(result));
  if (scope != kNone<lambda::ScopeId>) nesting_.scopes[scope].functions.push_back(function);
  return function;
}

Translator::Worker& Translator::declare_worker(std::string_view name, core::ExpId fn,
                                               lambda::ScopeId scope) {
  const std::span<const core::Rule> rules = std::get<core::exp::Fn>(core_.exps[fn].node).rules;
  Worker& worker =
      workers_.emplace_back(Worker{.scope = scope, .type = type_of(fn), .result = type_of(fn)});
  for (std::size_t i = 0; i < rules[0].pats.size(); ++i) {
    worker.params.push_back(worker_param(types_.operand(worker.result, 0), rules, i));
    worker.result = types_.operand(worker.result, 1);
  }
  worker.function = declare_in(scope, name, worker.result);
  program_.functions[worker.function].position = core_.exps[fn].span.begin;
  return worker;
}

void Translator::define_worker(const Worker& worker, core::ExpId fn) {
  std::vector<Rep> reps;
  for (const Param& param : worker.params) add_reps(param, reps);
  emitter_.define(worker.function, reps, [&](std::span<const Value> rest) {
    std::vector<Typed> subjects;
    for (const Param& param : worker.params) subjects.push_back({receive(param, rest), param.type});
    match(subjects, std::get<core::exp::Fn>(core_.exps[fn].node).rules, match_failure_,
          [&](const core::Rule& rule) { deliver(rule.body, kReturn); });
  });
}

// Takes one argument from the front of `operands`.
Leaves Translator::receive(const Param& param, std::span<const Value>& operands) {
  const Representation& held = types_.representation(param.type);
  const std::span<const Value> own =
      operands.first(param.is_spread ? held.fields.size() : held.leaves.size());
  operands = operands.subspan(own.size());
  return param.is_spread ? emitter_.assemble(param.type, own) : Leaves(own);
}

ssa::FunctionId Translator::partial(Worker& worker, std::size_t held) {
  const Param wanted = worker.params[held];
  const Param given = closure_param(wanted.type);
  const bool is_last = held + 1 == worker.params.size();
  if (is_last && given.is_spread == wanted.is_spread) return worker.function;
  worker.partials.resize(worker.params.size(), kNone<ssa::FunctionId>);
  if (worker.partials[held] != kNone<ssa::FunctionId>) return worker.partials[held];

  std::vector<Rep> reps;
  for (std::size_t i = 0; i < held; ++i) add_reps(worker.params[i], reps);
  const std::size_t held_count = reps.size();
  add_reps(given, reps);
  const ssa::FunctionId function =
      declare_in(worker.scope, program_.functions[worker.function].name,
                 is_last ? worker.result : worker.type);
  worker.partials[held] = function;
  program_.functions[function].position = program_.functions[worker.function].position;
  emitter_.define(function, reps, [&](std::span<const Value> params) {
    Values operands(params.begin(), params.begin() + static_cast<std::ptrdiff_t>(held_count));
    params = params.subspan(held_count);
    pass(receive(given, params), wanted, operands);
    if (is_last) return code().tail_call(worker.function, operands);
    code().return_values(Leaves(closure(partial(worker, held + 1), worker.scope, operands)));
  });
  return function;
}

// A function in a scope may capture more than it holds here, so its closure is never a constant.
Value Translator::closure(ssa::FunctionId function, lambda::ScopeId scope,
                          std::span<const Value> held) {
  const ssa::Instr instr{.op = Op::Closure, .rep = Rep::Ptr, .ref = index_of(function)};
  return scope == kNone<lambda::ScopeId> ? code().emit(instr, held) : code().append(instr, held);
}

Leaves Translator::as_value(const Callee& callee) {
  if (callee.worker != nullptr)
    return closure(partial(*callee.worker, 0), callee.worker->scope, {});
  return callee.builtin != nullptr ? Leaves(builtin_closure(callee)) : callee.value;
}

// The closure holds `callee.value`: an exception's tag.
Value Translator::builtin_closure(const Callee& callee) {
  const Param given = closure_param(types_.operand(callee.type, 0));
  std::vector<Rep> reps(callee.value.size(), Rep::Ptr);
  add_reps(given, reps);
  const ssa::FunctionId function =
      emitter_.declare("builtin", types_.leaves(types_.operand(callee.type, 1)));
  emitter_.define(function, reps, [&](std::span<const Value> params) {
    Callee inner = callee;
    inner.value = Leaves(params.first(callee.value.size()));
    params = params.subspan(callee.value.size());
    Values operands;
    pass(receive(given, params), builtin_param(inner), operands);
    code().return_values(apply_builtin(inner, operands));
  });
  return closure(function, kNone<lambda::ScopeId>, callee.value);
}

}  // namespace simile::mono
