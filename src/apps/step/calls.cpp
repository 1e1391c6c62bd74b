// Applications, and the crossings between the user's code and the library's.
#include "apps/step/machine.h"

namespace simile::step {

namespace exp = core::exp;
using Departure = Observer::Departure;
using FrameKind = Frame::Kind;

// The function that will run in the end, and the arguments that it has had so far.
Value Machine::take_apart(const Value& function, Arguments& arguments) {
  if (function.is(Kind::Function)) {
    if (code_.find<exp::Variable>(function.exp()) == nullptr) return function;
    return take_apart(look_up(function.exp(), function.env()), arguments);
  }
  const std::span<const Value> parts = function.fields();
  if (parts.size() == 3) return take_apart(parts[2], arguments);
  const Value head = take_apart(parts[0], arguments);
  arguments.push_back(parts[1]);
  return head;
}

// A function is a value whatever it holds, so nothing forces the thunks in this.
Value Machine::partial(const Value& function, const Value& argument) {
  Object* parts = heap_.fields({function, argument});
  parts->holds_thunks = false;
  return Value::of(Kind::Partial, 0, parts);
}

Value Machine::construct(const Value& constructor, const Value& argument) {
  if (const auto* exception = code_.find<exp::Exception>(constructor.exp())) {
    const Value& tag = find(exception->tag, constructor.env())->value;
    return Value::of(Kind::Exception, 0, heap_.fields({tag, argument}));
  }
  const core::ConId con = code_.as<exp::Constructor>(constructor.exp()).con;
  return Value::of(Kind::Constructed, index_of(con), heap_.fields({argument}));
}

void Machine::continue_call() {
  Arguments arguments;
  const Value function = take_apart(top().value, arguments);
  arguments.push_back(state_.value);
  const auto& node = code_[function.exp()].node;
  if (const auto* fn = std::get_if<exp::Fn>(&node)) {
    if (arguments.size() == fn->rules[0].pats.size()) return call_fn(function, arguments);
    return give(partial(pop().value, state_.value));
  }
  if (const auto* selector = std::get_if<exp::Selector>(&node)) return select(selector->label);
  if (std::holds_alternative<exp::Primitive>(node) || std::holds_alternative<exp::Import>(node)) {
    return call_primitive(function);
  }
  pop();
  give(construct(function, state_.value));
}

void Machine::call_fn(const Value& fn, std::span<const Value> arguments) {
  const bool is_shown = shows(fn.exp());
  if (is_shown && in_library_) {
    const Value function = pop().value;
    leave_library(Departure::Calls, partial(function, state_.value));
    return push(FrameKind::Call, function);
  }
  if (!is_shown && top().is_shown) enter_library(fn);
  Binding* env = is_shown && is_top_level(fn) ? enter_target(fn.env()) : fn.env();
  const std::optional<Choice> choice = choose(code_.as<exp::Fn>(fn.exp()).rules, arguments, env);
  if (!choice) return force_and_retry(needed_thunk_);
  if (is_shown) {
    take_step({.kind = Step::Kind::Call, .base = height() - 1, .function = fn, .choice = *choice});
  }
  pop();
  if (!choice->matched) return raise_builtin(program_.builtins.match);
  go(choice->rules[choice->index].body, choice->env);
}

void Machine::select(Symbol label) {
  const Value record = state_.value.resolved();
  if (record.is(Kind::Thunk)) return force_and_retry(record);
  if (top().is_shown) take_step({.kind = Step::Kind::Select, .base = height() - 1});
  pop();
  give_forced(record.fields()[place_of(label, record, 0)]);
}

// Puts a Library frame under the Call frame, which becomes the library's own.
void Machine::enter_library(const Value& function) {
  take_step({.kind = Step::Kind::Library, .base = height() - 1, .function = function});
  const Value callee = pop().value;
  push(FrameKind::Library, partial(callee, state_.value));
  in_library_ = true;
  push(FrameKind::Call, callee);
}

// Drops the Library frame if the library has nothing more to do, and otherwise leaves it waiting.
void Machine::leave_library(Departure departure, const Value& value) {
  in_library_ = false;
  if (top().kind == FrameKind::Library) {
    pop();
    if (departure == Departure::Forces) departure = Departure::Returns;
  } else {
    push(FrameKind::Callback, Value());
    top().index = departure == Departure::Forces ? 1 : 0;
  }
  if (departure == Departure::Forces) --steps_;
  if (observer_ != nullptr) observer_->leaves_library(departure, value);
}

void Machine::return_from_library() {
  if (!in_library_) return state_.stack.pop_back();  // A continuation has outlived the stepping.
  // A function that the library has made is best shown as the call that made it.
  Value head = state_.value;
  while (head.is(Kind::Partial) && head.fields().size() == 2) head = head.fields()[0];
  if (head.is(Kind::Function) && !code_.is_users(head.exp())) {
    const std::span<const Value> call = top().value.fields();
    state_.value = Value::of(Kind::Partial, 0, heap_.fields({call[0], call[1], state_.value}));
    state_.value.object->holds_thunks = false;
  }
  leave_library(Departure::Returns, state_.value);
}

void Machine::return_to_library() {
  if (is_stepping_) take_step({.kind = Step::Kind::Library, .base = enclosing_library_call()});
  pop();
  in_library_ = is_stepping_;
}

// There may be none, under a continuation that was captured before stepping began.
std::size_t Machine::enclosing_library_call() const {
  std::size_t place = height() - 1;
  while (place > 1 && state_.stack[place].kind != FrameKind::Library) --place;
  return place;
}

}  // namespace simile::step
