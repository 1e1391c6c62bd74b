#include "middle/mono/instances.h"

#include "middle/mono/declarations.h"
#include "middle/mono/functions.h"
#include "middle/mono/patterns.h"
#include "support/limit_error.h"

namespace simile::mono {
namespace {

constexpr std::size_t kMaxInstances = 1'000'000;

// A value at top level is evaluated once.
Leaves global_value(Context& cx, TemplateId id, Instance& instance, core::VarId var) {
  if (instance.globals.empty()) {
    const Template source = cx.templates[id];
    const auto write = [&] {
      evaluate(cx, source.pat, source.exp);
      for (const core::VarId bound : bound_by(cx.core, source.pat))
        instance.globals[bound] = cx.variables.make_global(bound);
    };
    const bool is_input = cx.program.main != kNone<ssa::FunctionId>;
    using enum Initialisers::Owner;
    cx.initialisers.add(write, is_input && !cx.templates.is_own(id) ? Shared : Unit);
  }
  return cx.variables.read(instance.globals[var]);
}

// A local polymorphic value has no effects, so each use can evaluate it anew.
Leaves local_value(Context& cx, const Template& source, Instance& instance, core::VarId var,
                   Type type) {
  const auto [entry, is_new] = instance.makers.try_emplace(var);
  if (is_new) {
    entry->second = cx.variables.declare_in(source.scope, cx.name_of(var), type);
    cx.emitter.define(entry->second, {}, [&](std::span<const Value>) {
      evaluate(cx, source.pat, source.exp);
      cx.code().return_values(cx.variables.read(var));
    });
  }
  return cx.emitter.call(entry->second, {}, type);
}

}  // namespace

Callee variable(Context& cx, const core::exp::Variable& use, Type type) {
  const TemplateId id = cx.templates.binding(use.var);
  if (id == kNone<TemplateId>) return {.type = type, .value = cx.variables.read(use.var)};
  cx.templates[id].is_used = true;
  const Template source = cx.templates[id];
  std::vector<Type> arguments;
  for (std::size_t i = 0; i < source.variables.size(); ++i) {
    arguments.push_back(use.arguments.empty() ? cx.types.meaning(source.variables[i])
                                              : cx.types.of(use.arguments[i]));
  }
  if (cx.program.functions.size() > kMaxInstances) {
    throw LimitError(cx.core.exps[source.exp].span,
                     "the program needs more than 1,000,000 instances of its functions");
  }
  if (source.kind == Template::Kind::Alias) {
    const Types::Instantiation instantiation(cx.types, source.variables, arguments);
    return callee(cx, source.exp);
  }
  Instance& instance = cx.templates.instance(id, cx.types.key(arguments));
  if (instance.worker != nullptr) return {.worker = instance.worker, .type = type};
  const Types::Instantiation instantiation(cx.types, source.variables, arguments);
  if (source.kind == Template::Kind::Value) {
    return {.type = type,
            .value = source.scope == kNone<lambda::ScopeId>
                         ? global_value(cx, id, instance, use.var)
                         : local_value(cx, source, instance, use.var, type)};
  }
  instance.worker = &declare_worker(cx, cx.name_of(use.var), source.exp, source.scope);
  define_worker(cx, *instance.worker, source.exp);
  return {.worker = instance.worker, .type = type};
}

}  // namespace simile::mono
