#include "apps/step/calls.h"

#include "apps/step/exceptions.h"
#include "apps/step/laziness.h"
#include "apps/step/primitives.h"
#include "apps/step/suspensions.h"
#include "apps/step/variables.h"
#include "support/small_vector.h"

namespace simile::step {

namespace exp = core::exp;
using Departure = Observer::Departure;
using FrameKind = Frame::Kind;

namespace {

using Arguments = SmallVector<Value, 4>;

// The function that will run in the end, and the arguments that it has had so far.
Value take_apart(Context& context, const Value& function, Arguments& arguments) {
  if (function.is(Value::Kind::Function)) {
    if (context.code.find<exp::Variable>(function.exp()) == nullptr) return function;
    return take_apart(context, look_up(context, function.exp(), function.env()).resolved(),
                      arguments);
  }
  const std::span<const Value> parts = function.fields();
  if (parts.size() == 3) return take_apart(context, parts[2], arguments);
  const Value head = take_apart(context, parts[0], arguments);
  arguments.push_back(parts[1]);
  return head;
}

// A function is a value whatever it holds, so nothing forces the thunks in this.
Value partial(Context& context, const Value& function, const Value& argument) {
  Object* parts = context.heap.fields({function, argument});
  parts->holds_thunks = false;
  return Value::of(Value::Kind::Partial, 0, parts);
}

// Marks where a fresh copy of a top-level function starts, so that it shows its variables again.
Binding* enter_target(Context& context, Binding* env) {
  Binding* mark = context.heap.binding(kNone<Binding::Key>, {}, env);
  mark->entered_at = mark->serial;
  return mark;
}

// Whether the function, or the one of which it is a partial application, was named by `--over`.
bool is_stepped_over(const Code& code, Value function) {
  while (function.is(Value::Kind::Partial)) function = function.fields()[0];
  const core::VarId var = code.variable_of(function.exp());
  return var != kNone<core::VarId> && code.is_stepped_over(var);
}

void call_fn(Context& context, const Value& fn, std::span<const Value> arguments) {
  State& state = context.state;
  const bool is_over = context.steps.is_stepping() && !context.steps.is_hiding() &&
                       is_stepped_over(context.code, state.top().value);
  const bool is_shown = context.shows(fn.exp()) && !is_over;
  if ((is_shown || is_over) && context.steps.in_library()) {
    const Value function = state.pop().value;
    leave_library(context, Departure::Calls, partial(context, function, state.value));
    return context.push(FrameKind::Call, function);
  }
  if (!is_shown && state.top().is_shown &&
      hidden_call(context.code, state.top().exp) == HiddenCall::None)
    enter_library(context, fn, is_over);
  Binding* env =
      is_shown && context.globals.is_top_level(fn) ? enter_target(context, fn.env()) : fn.env();
  const std::optional<Choice> choice =
      context.matcher.choose(context.code.as<exp::Fn>(fn.exp()).rules, arguments, env);
  if (!choice) return force_and_retry(context, context.matcher.needed_thunk());
  if (is_shown) {
    context.steps.take(
        {.kind = Step::Kind::Call, .base = state.height() - 1, .function = fn, .choice = *choice});
  }
  state.pop();
  if (!choice->matched) return raise_builtin(context, context.code.program.builtins.match);
  state.go(choice->rules[choice->index].body, choice->env);
}

void select_field(Context& context, Symbol label) {
  State& state = context.state;
  const Value record = state.value.resolved();
  if (record.is(Value::Kind::Thunk)) return force_and_retry(context, record);
  if (state.top().is_shown)
    context.steps.take({.kind = Step::Kind::Select, .base = state.height() - 1});
  state.pop();
  give_forced(context, record.fields()[place_of(context.code.program, label, record, 0)]);
}

}  // namespace

void continue_call(Context& context) {
  State& state = context.state;
  Arguments arguments;
  const Value function = take_apart(context, state.top().value, arguments);
  arguments.push_back(state.value);
  const auto& node = context.code[function.exp()].node;
  if (const auto* fn = std::get_if<exp::Fn>(&node)) {
    if (arguments.size() == fn->rules[0].pats.size()) return call_fn(context, function, arguments);
    return state.give(partial(context, state.pop().value, state.value));
  }
  if (const auto* selector = std::get_if<exp::Selector>(&node))
    return select_field(context, selector->label);
  if (std::holds_alternative<exp::Primitive>(node) || std::holds_alternative<exp::Import>(node)) {
    return call_primitive(context, function);
  }
  state.pop();
  state.give(construct(context, function, state.value));
}

Value construct(Context& context, const Value& constructor, const Value& argument) {
  if (const auto* exception = context.code.find<exp::Exception>(constructor.exp())) {
    const Value& tag = context.globals.find(exception->tag, constructor.env())->value;
    return Value::of(Value::Kind::Exception, 0, context.heap.fields({tag, argument}));
  }
  const core::ConId con = context.code.as<exp::Constructor>(constructor.exp()).con;
  return Value::of(Value::Kind::Constructed, index_of(con), context.heap.fields({argument}));
}

void enter_library(Context& context, const Value& function, bool is_over) {
  State& state = context.state;
  context.steps.take({.kind = Step::Kind::Library,
                      .base = state.height() - 1,
                      .function = function,
                      .is_over = is_over});
  const Value callee = state.pop().value;
  context.push(FrameKind::Library, partial(context, callee, state.value));
  if (is_over) state.top().index = Frame::kFlagged;
  context.steps.enter_library();
  context.steps.set_hiding(is_over);
  context.push(FrameKind::Call, callee);
}

void leave_library(Context& context, Observer::Departure departure, const Value& value) {
  State& state = context.state;
  if (state.top().kind == FrameKind::Library) {
    state.pop();
    if (departure == Departure::Forces) departure = Departure::Returns;
  } else {
    context.push(FrameKind::Callback, Value());
    if (departure == Departure::Forces) state.top().index = Frame::kFlagged;
  }
  context.steps.leave_library(departure, value);
}

void return_from_library(Context& context) {
  State& state = context.state;
  if (!context.steps.in_library())
    return state.stack.pop_back();  // A continuation has outlived the stepping.
  // A function that the library has made is best shown as the call that made it.
  Value head = state.value;
  while (head.is(Value::Kind::Partial) && head.fields().size() == 2) head = head.fields()[0];
  if (head.is(Value::Kind::Function) && !context.code.is_visible(head.exp())) {
    const std::span<const Value> call = state.top().value.fields();
    state.value =
        Value::of(Value::Kind::Partial, 0, context.heap.fields({call[0], call[1], state.value}));
    state.value.object->holds_thunks = false;
  }
  leave_library(context, Departure::Returns, state.value);
}

void return_to_library(Context& context) {
  if (context.steps.is_stepping())
    context.steps.take({.kind = Step::Kind::Library, .base = enclosing_library_call(context)});
  context.state.pop();
  context.steps.enter_library();
}

std::size_t enclosing_library_call(const Context& context) {
  std::size_t place = context.state.height() - 1;
  while (place > 1 && context.state.stack[place].kind != FrameKind::Library) --place;
  return place;
}

}  // namespace simile::step
