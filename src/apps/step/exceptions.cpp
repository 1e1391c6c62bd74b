#include "apps/step/exceptions.h"

#include "apps/step/calls.h"
#include "apps/step/laziness.h"

namespace simile::step {

namespace exp = core::exp;
using FrameKind = Frame::Kind;

namespace {

void catch_exception(Context& context) {
  State& state = context.state;
  const std::optional<Choice> choice = context.matcher.choose(
      context.code.as<exp::Handle>(state.top().exp).rules, {&state.value, 1}, state.top().env);
  if (!choice) {
    context.push(FrameKind::Raise, Value());
    return force_and_retry(context, context.matcher.needed_thunk());
  }
  if (state.top().is_shown)
    context.steps.take({.kind = Step::Kind::Catch, .base = state.height() - 1, .choice = *choice});
  state.pop();
  if (choice->matched) state.go(choice->rules[choice->index].body, choice->env);
}

}  // namespace

void raise_builtin(Context& context, core::VarId tag) {
  const Value& name = context.globals.find(tag, nullptr)->value;
  context.state.raise(Value::of(Value::Kind::Exception, 0, context.heap.fields({name})));
}

void continue_raising(Context& context) {
  State& state = context.state;
  const auto stops_at = [&](const Frame& frame) {
    return frame.kind == FrameKind::Handle ||
           (context.steps.in_library() && frame.kind == FrameKind::Library);
  };
  std::size_t base = state.height();
  bool shows_work = false;
  while (base > 1 && !stops_at(state.stack[base - 1])) {
    const Frame& frame = state.stack[--base];
    // An update, or a retry on the same thunk, is nothing to look at.
    shows_work |= frame.is_shown && frame.kind != FrameKind::Update &&
                  (frame.kind != FrameKind::Retry || !frame.value.is(Value::Kind::Thunk));
  }
  const Frame& handler = state.stack[base - 1];
  if (context.steps.is_stepping() && !context.steps.in_library() && base > 1 && !handler.is_shown) {
    context.steps.take({.kind = Step::Kind::Library, .base = enclosing_library_call(context)});
    context.steps.enter_library();
  }
  if (shows_work && !context.steps.in_library())
    context.steps.take({.kind = Step::Kind::Unwind, .base = base});
  state.stack.resize(base);
  if (base == 1) {
    context.is_finished = true;
  } else if (state.top().kind == FrameKind::Library) {
    leave_library(context, Observer::Departure::Raises, state.value);
  } else {
    catch_exception(context);
  }
}

}  // namespace simile::step
