#include "apps/step/laziness.h"

#include <algorithm>

#include "apps/step/calls.h"
#include "apps/step/expressions.h"
#include "apps/step/suspensions.h"

namespace simile::step {

namespace exp = core::exp;
using core::ExpId;
using FrameKind = Frame::Kind;

namespace {

bool can_delay(const Context& context, ExpId id) {
  const core::Exp& exp = context.code[id];
  const bool is_built_at_once = std::holds_alternative<core::Literal>(exp.node) ||
                                context.code.find<exp::Fn>(id) != nullptr ||
                                context.code.find<exp::Record>(id) != nullptr ||
                                context.code.find<exp::List>(id) != nullptr;
  // Each copy of `ref 0` would be another cell.
  const core::TypeId type = context.code.reveal(exp.type);
  const bool is_cell = context.code.is(type, core::TyNameKind::Ref) ||
                       context.code.is(type, core::TyNameKind::Array) ||
                       hidden_call(context.code, id) != HiddenCall::None;
  return context.code.is_visible(id) && !is_built_at_once && !is_cell;
}

void force_suspension(Context& context, Value cell) {
  context.push(FrameKind::Update, cell);
  const Value function = held_in(cell);
  if (const ExpId body = suspended_code(context.code, cell); body != kNone<ExpId>)
    return context.state.go(body, function.env());
  context.push(FrameKind::Call, function);
  context.state.give(Value::unit());
}

}  // namespace

void evaluate_operand(Context& context, ExpId id, Binding* env) {
  State& state = context.state;
  if (context.code.find<exp::Variable>(id) != nullptr) {
    // The library only hands on what it is given, and a replaced variable is already its value.
    const auto is_replaced = [&] {
      const Binding& binding = *context.globals.find(context.code.variable_of(id), env);
      return keeps_name(context.code, id, binding) || context.globals.is_replaced(binding, env);
    };
    if (!context.shows(id) || is_replaced()) return state.give(value_of_atom(context, id, env));
  }
  if (context.strategy != Strategy::Eager && can_delay(context, id))
    return state.give(context.heap.thunk(id, env));
  state.go(id, env);
}

void give_forced(Context& context, const Value& value) {
  State& state = context.state;
  const Value thunk = value.resolved();
  if (!thunk.is(Value::Kind::Thunk)) return state.give(thunk);
  if (context.steps.in_library() && !context.steps.is_hiding())
    leave_library(context, Observer::Departure::Forces, thunk);
  thunk.thunk().frame = static_cast<std::uint32_t>(state.height());
  context.push(FrameKind::Update, thunk);
  state.go(thunk.thunk().exp, thunk.thunk().env);
}

void force_and_retry(Context& context, const Value& thunk) {
  context.push(FrameKind::Retry, context.state.value);
  thunk.is(Value::Kind::Ref) ? force_suspension(context, thunk) : give_forced(context, thunk);
}

bool require_normal_form(Context& context) {
  State& state = context.state;
  state.value = state.value.resolved();
  if (!state.value.is_lazy()) return true;
  context.push(FrameKind::Retry, state.value);
  state.stack.push_back({.kind = FrameKind::Normalise, .value = state.value});
  return false;
}

void continue_update(Context& context) {
  const Value target = context.state.pop().value;
  if (target.is(Value::Kind::Ref)) {
    const core::ConId forced = forced_constructor(context.code.program, target);
    target.fields()[0] = Value::of(Value::Kind::Constructed, index_of(forced),
                                   context.heap.fields({context.state.value}));
    return;
  }
  Thunk& thunk = target.thunk();
  thunk.exp = kNone<ExpId>;
  thunk.env = nullptr;
  thunk.value = context.state.value;
}

void continue_normalising(Context& context) {
  State& state = context.state;
  Frame& frame = state.top();
  const Value value = frame.value.resolved();
  if (value.is(Value::Kind::Thunk)) return give_forced(context, value);
  if (!value.is_lazy()) return state.stack.pop_back();
  if (frame.index < value.fields().size()) {
    const Value field = value.fields()[frame.index++];
    return state.stack.push_back({.kind = FrameKind::Normalise, .value = field});
  }
  for (Value& field : value.fields()) field = field.resolved();
  value.object->holds_thunks = false;
  state.pop();
}

Value unshare(Context& context, const Value& value) {
  Value result = value;
  std::vector<Value*> pending;
  if (value.is_lazy()) pending.push_back(&result);
  std::size_t copied = 0;
  while (!pending.empty()) {
    Value& part = *pending.back();
    pending.pop_back();
    part = part.resolved();
    if (part.is(Value::Kind::Thunk)) {
      part = context.heap.thunk(part.thunk().exp, part.thunk().env);
    } else if (part.is_lazy()) {
      const std::span<const Value> fields = part.fields();
      part.object = context.heap.fields(fields.size());
      part.object->holds_thunks = true;
      std::ranges::copy(fields, part.fields().begin());
      for (Value& field : part.fields()) pending.push_back(&field);
      copied += sizeof(Object) + fields.size_bytes();
      if (copied > Heap::kMaxBytes / 4) throw Halt{Halt::Reason::MemoryLimit};
    }
  }
  return result;
}

}  // namespace simile::step
