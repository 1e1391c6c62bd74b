#include "apps/step/declarations.h"

#include "apps/step/exceptions.h"
#include "apps/step/laziness.h"

namespace simile::step {

namespace exp = core::exp;
using core::ExpId;

namespace {

// The state's value is that of the declaration's operand, if it has one.
Fit bind_declaration(Context& context, core::DecId id, Binding*& env) {
  const auto& dec = context.code.program.decs[id].node;
  if (context.code.operand_of(id) != kNone<ExpId>) {
    return context.matcher.match(std::get<core::dec::Val>(dec).pat, context.state.value, env);
  }
  if (const auto* exception = std::get_if<core::dec::Exception>(&dec)) {
    const Value tag = Value::of(Value::Kind::Tag, index_of(exception->tag), context.heap.fields(0));
    env = context.heap.binding(Binding::key_of(exception->tag), tag, env);
    return Fit::Yes;
  }
  Binding* outer = env;
  context.code.for_each_bound(
      id, [&](core::VarId var) { env = context.heap.binding(Binding::key_of(var), {}, env); });
  for (Binding* binding = env; binding != outer; binding = binding->outer) {
    binding->value =
        Value::of(Value::Kind::Function, index_of(context.code.definition_of(binding->var())), env);
  }
  return Fit::Yes;
}

}  // namespace

void start_declaration(Context& context, core::DecId id, Binding* env) {
  const ExpId operand = context.code.operand_of(id);
  if (operand == kNone<ExpId>) return context.state.give(Value::unit());
  // `val _ = ...` is there for its effects, so no strategy puts it off.
  const core::PatId pat = std::get<core::dec::Val>(context.code.program.decs[id].node).pat;
  if (std::holds_alternative<core::pat::Wildcard>(context.code.program.pats[pat].node))
    return context.state.go(operand, env);
  evaluate_operand(context, operand, env);
}

void continue_let(Context& context) {
  State& state = context.state;
  Frame& frame = state.top();
  const auto& let = context.code.as<exp::Let>(frame.exp);
  Binding* env = frame.env;
  const Fit fit = bind_declaration(context, let.decs[frame.index], env);
  if (fit == Fit::NeedsThunk) return force_and_retry(context, context.matcher.needed_thunk());
  context.pass(
      {.outer = frame.env, .env = fit == Fit::Yes ? env : frame.env, .matched = fit == Fit::Yes});
  frame.env = env;
  if (fit == Fit::Yes && ++frame.index < let.decs.size()) {
    return start_declaration(context, let.decs[frame.index], env);
  }
  state.pop();
  fit == Fit::Yes ? state.go(let.body, env)
                  : raise_builtin(context, context.code.program.builtins.bind);
}

void continue_top_level(Context& context) {
  State& state = context.state;
  Binding* env = nullptr;
  const Fit fit = bind_declaration(context, context.top_level.decs[state.top().index], env);
  if (fit == Fit::NeedsThunk) return force_and_retry(context, context.matcher.needed_thunk());
  if (fit == Fit::No) return raise_builtin(context, context.code.program.builtins.bind);
  context.globals.add(env);
  context.is_finished = ++state.top().index == context.top_level.decs.size();
  if (context.is_finished) return;
  context.top_level.current = context.top_level.decs[state.top().index];
  start_declaration(context, context.top_level.current, nullptr);
}

}  // namespace simile::step
