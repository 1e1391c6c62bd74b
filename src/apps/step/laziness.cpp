// The lazy strategies. Both put off the user's operands as thunks, which are updated with their
// values. Without sharing, each use of a variable gets its own copies of them.
#include <algorithm>

#include "apps/step/machine.h"

namespace simile::step {

namespace exp = core::exp;
using core::ExpId;
using FrameKind = Frame::Kind;

// An argument, a component, or what a pattern is matched against. The result may be a thunk.
void Machine::evaluate_operand(ExpId id, Binding* env) {
  if (const auto* use = code_.find<exp::Variable>(id)) {
    // The library only hands on what it is given, and a replaced variable is already its value.
    const auto is_replaced = [&] {
      const Binding& binding = *find(use->var, env);
      return keeps_name(id, binding) || binding.is_replaced_in(env);
    };
    if (!shows(id) || is_replaced()) return give(value_of_atom(id, env));
  }
  if (strategy_ != Strategy::Eager && can_delay(id)) return give(heap_.thunk(id, env));
  go(id, env);
}

bool Machine::can_delay(ExpId id) const {
  const core::Exp& exp = code_[id];
  const bool is_built_at_once =
      std::holds_alternative<core::Literal>(exp.node) || code_.find<exp::Fn>(id) != nullptr ||
      code_.find<exp::Record>(id) != nullptr || code_.find<exp::List>(id) != nullptr;
  // Each copy of `ref 0` would be another cell.
  const core::TypeId type = code_.reveal(exp.type);
  const bool is_cell =
      code_.is(type, core::TyNameKind::Ref) || code_.is(type, core::TyNameKind::Array);
  return code_.is_users(id) && !is_built_at_once && !is_cell;
}

void Machine::give_forced(const Value& value) {
  const Value thunk = value.resolved();
  if (!thunk.is(Kind::Thunk)) return give(thunk);
  if (in_library_) leave_library(Observer::Departure::Forces, thunk);
  thunk.thunk().frame = static_cast<std::uint32_t>(height());
  push(FrameKind::Update, thunk);
  go(thunk.thunk().exp, thunk.thunk().env);
}

void Machine::continue_update() {
  Thunk& thunk = pop().value.thunk();
  thunk.exp = kNone<ExpId>;
  thunk.env = nullptr;
  thunk.value = state_.value;
}

// The top frame cannot use the state's value until the thunk, which is part of it or of the frame's
// function, has been evaluated.
void Machine::force_and_retry(const Value& thunk) {
  push(FrameKind::Retry, state_.value);
  give_forced(thunk);
}

// Whether the state's value is free of thunks. If not, the top frame gets it again when it is.
bool Machine::require_normal_form() {
  state_.value = state_.value.resolved();
  if (!state_.value.is_lazy()) return true;
  push(FrameKind::Retry, state_.value);
  state_.stack.push_back({.kind = FrameKind::Normalise, .value = state_.value});
  return false;
}

void Machine::continue_normalising() {
  Frame& frame = top();
  const Value value = frame.value.resolved();
  if (value.is(Kind::Thunk)) return give_forced(value);
  if (!value.is_lazy()) return state_.stack.pop_back();
  if (frame.index < value.fields().size()) {
    const Value field = value.fields()[frame.index++];
    return state_.stack.push_back({.kind = FrameKind::Normalise, .value = field});
  }
  for (Value& field : value.fields()) field = field.resolved();
  value.object->holds_thunks = false;
  pop();
}

Value Machine::unshare(const Value& value) {
  Value result = value;
  std::vector<Value*> pending;
  if (value.is_lazy()) pending.push_back(&result);
  std::size_t copied = 0;
  while (!pending.empty()) {
    Value& part = *pending.back();
    pending.pop_back();
    part = part.resolved();
    if (part.is(Kind::Thunk)) {
      part = heap_.thunk(part.thunk().exp, part.thunk().env);
    } else if (part.is_lazy()) {
      const std::span<const Value> fields = part.fields();
      part.object = heap_.fields(fields.size());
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
