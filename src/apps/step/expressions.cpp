// Takes expressions apart, and gives values and exceptions to the frames that wait for them.
#include <algorithm>

#include "apps/step/machine.h"

namespace simile::step {

namespace exp = core::exp;
using core::ExpId;
using FrameKind = Frame::Kind;

void Machine::evaluate_focus() {
  const ExpId id = state_.exp;
  Binding* env = state_.env;
  const auto start = [&](FrameKind kind, ExpId first) {
    push(kind, id, env);
    go(first, env);
  };
  const auto atom = [&] { give(value_of_atom(id, env)); };
  std::visit(
      Overloaded{
          [&](const core::Literal&) { atom(); },
          [&](const exp::Constructor&) { atom(); },
          [&](const exp::Exception&) { atom(); },
          [&](const exp::Primitive&) { atom(); },
          [&](const exp::Import&) { atom(); },
          [&](const exp::Selector&) { atom(); },
          [&](const exp::Fn&) { atom(); },
          [&](const exp::Variable&) { evaluate_variable(id, env); },
          [&](const exp::Record& record) {
            if (record.fields.empty()) return give(Value::unit());
            Object* fields = heap_.fields(record.fields.size());
            push(FrameKind::Record, id, env,
                 Value::of(Kind::Record, index_of(code_[id].type), fields));
            evaluate_operand(record.fields[0].exp, env);
          },
          [&](const exp::List& list) {
            if (list.elements.empty()) return give(nil_);
            push(FrameKind::Elements, id, env,
                 heap_.sequence(Kind::Vector, {}, list.elements.size()));
            evaluate_operand(list.elements[0], env);
          },
          [&](const exp::Vector& vector) {
            if (vector.elements.empty()) return give(make_vector(id, env, {}));
            push(FrameKind::Elements, id, env,
                 heap_.sequence(Kind::Vector, {}, vector.elements.size()));
            go(vector.elements[0], env);
          },
          [&](const exp::Apply& apply) { start(FrameKind::Function, apply.function); },
          [&](const exp::Case& match) {
            push(FrameKind::Case, id, env);
            evaluate_operand(match.subject, env);
          },
          [&](const exp::If& ladder) { start(FrameKind::If, ladder.arms[0].condition); },
          [&](const exp::AndAlso& chain) { start(FrameKind::Logical, chain.operands[0]); },
          [&](const exp::OrElse& chain) { start(FrameKind::Logical, chain.operands[0]); },
          [&](const exp::Sequence& sequence) { start(FrameKind::Sequence, sequence.steps[0]); },
          [&](const exp::While& loop) {
            if (shows(id)) take_step({.kind = Step::Kind::Unroll, .base = height()});
            start(FrameKind::WhileTest, loop.condition);
          },
          [&](const exp::Let& let) {
            if (let.decs.empty()) return go(let.body, env);
            push(FrameKind::Let, id, env);
            start_declaration(let.decs[0], env);
          },
          [&](const exp::Raise& raise) { start(FrameKind::Raise, raise.exception); },
          [&](const exp::Handle& handle) { start(FrameKind::Handle, handle.body); }},
      code_[id].node);
}

void Machine::evaluate_variable(ExpId id, Binding* env) {
  if (shows(id)) {
    Binding& binding = *find(code_.as<exp::Variable>(id).var, env);
    if (!keeps_name(id, binding) && !binding.is_replaced_in(env)) {
      take_step({.kind = Step::Kind::Replace, .base = height(), .replaced = &binding});
      binding.replaced_at = heap_.tick();
    }
  }
  give_forced(value_of_atom(id, env));
}

// An expression that has no parts to evaluate. A variable's value may be a thunk.
Value Machine::value_of_atom(ExpId id, Binding* env) {
  const core::Exp& atom = code_[id];
  const Value function = Value::of(Kind::Function, index_of(id), env);
  const auto is_function = [&] { return program_.types[atom.type].kind == core::TypeKind::Arrow; };
  if (const auto* use = std::get_if<exp::Variable>(&atom.node)) {
    if (!code_.is_users(id)) return look_up(id, env);
    // So that it can be shown as the user spelt it.
    if (code_.is_librarys(use->var) && is_function()) return function;
    return strategy_ == Strategy::Lazy ? unshare(look_up(id, env)) : look_up(id, env);
  }
  if (const auto* literal = std::get_if<core::Literal>(&atom.node)) {
    return constant_at(exp_constants_[id], atom.type, *literal);
  }
  if (is_function()) return function;
  if (const auto* exception = std::get_if<exp::Exception>(&atom.node)) {
    return Value::of(Kind::Exception, 0, heap_.fields({find(exception->tag, env)->value}));
  }
  const auto* constructor = std::get_if<exp::Constructor>(&atom.node);
  if (constructor == nullptr) return function;
  return Value::of(Kind::Constructed, index_of(constructor->con), nullptr);
}

void Machine::continue_frame() {
  Frame& frame = top();
  switch (frame.kind) {
    case FrameKind::Finish: is_finished_ = require_normal_form(); return;
    case FrameKind::TopLevel: return continue_top_level();
    case FrameKind::Function:
      frame.kind = FrameKind::Call;
      frame.value = state_.value;
      return evaluate_operand(code_.as<exp::Apply>(frame.exp).argument, frame.env);
    case FrameKind::Call: return continue_call();
    case FrameKind::Record: return continue_record();
    case FrameKind::Elements: return continue_elements();
    case FrameKind::Case: return continue_case();
    case FrameKind::If: return continue_if();
    case FrameKind::Logical: return continue_logical();
    case FrameKind::Sequence: return continue_sequence();
    case FrameKind::WhileTest: return continue_while();
    case FrameKind::WhileBody:
      pass();
      go(frame.exp, frame.env);
      return state_.stack.pop_back();
    case FrameKind::Let: return continue_let();
    case FrameKind::Raise: pop(); return raise(state_.value);
    case FrameKind::Handle: pass(); return state_.stack.pop_back();
    case FrameKind::Library: return return_from_library();
    case FrameKind::Callback: return return_to_library();
    case FrameKind::Update: return continue_update();
    case FrameKind::Retry: return give(pop().value);
    case FrameKind::Normalise: return continue_normalising();
  }
}

void Machine::continue_record() {
  Frame& frame = top();
  const std::span<const exp::Field> fields = code_.as<exp::Record>(frame.exp).fields;
  frame.value.fields()[place_of(fields[frame.index].label, frame.value, frame.index)] =
      state_.value;
  frame.value.object->holds_thunks |= state_.value.is_lazy();
  if (++frame.index == fields.size()) return give(pop().value);
  evaluate_operand(fields[frame.index].exp, frame.env);
}

void Machine::continue_elements() {
  Frame& frame = top();
  const std::span<Value> values = frame.value.fields();
  const auto* list = code_.find<exp::List>(frame.exp);
  values[frame.index] = state_.value;
  if (++frame.index == values.size()) {
    give(list != nullptr ? make_list(values) : make_vector(frame.exp, frame.env, values));
    pop();
  } else if (list != nullptr) {
    evaluate_operand(list->elements[frame.index], frame.env);
  } else {
    go(code_.as<exp::Vector>(frame.exp).elements[frame.index], frame.env);
  }
}

Value Machine::make_list(std::span<const Value> elements) {
  const std::uint32_t pair = index_of(program_.types.constructors[cons_].argument);
  Value list = nil_;
  for (auto element = elements.rbegin(); element != elements.rend(); ++element) {
    const Value cell = Value::of(Kind::Record, pair, heap_.fields({*element, list}));
    list = Value::of(Kind::Constructed, index_of(cons_), heap_.fields({cell}));
  }
  return list;
}

Value Machine::make_vector(ExpId id, Binding* env, std::span<const Value> elements) {
  const ScalarType type = type_in(code_.type_needed_by(id), env);
  const Value vector = heap_.sequence(Kind::Vector, type, elements.size());
  for (std::size_t i = 0; i < elements.size(); ++i) vector.set_element(i, elements[i]);
  vector.object->holds_thunks = std::ranges::any_of(elements, &Value::is_lazy);
  return vector;
}

void Machine::continue_case() {
  const std::optional<Choice> choice =
      choose(code_.as<exp::Case>(top().exp).rules, {&state_.value, 1}, top().env);
  if (!choice) return force_and_retry(needed_thunk_);
  pass(*choice);
  pop();
  if (!choice->matched) return raise_builtin(program_.builtins.match);
  go(choice->rules[choice->index].body, choice->env);
}

void Machine::continue_if() {
  pass();
  Frame& frame = top();
  const auto& ladder = code_.as<exp::If>(frame.exp);
  const ExpId body = ladder.arms[frame.index].body;
  if (is_true(state_.value)) return go(body, pop().env);
  if (++frame.index == ladder.arms.size()) return go(ladder.otherwise, pop().env);
  go(ladder.arms[frame.index].condition, frame.env);
}

void Machine::continue_logical() {
  pass();
  Frame& frame = top();
  const auto* all = code_.find<exp::AndAlso>(frame.exp);
  if (is_true(state_.value) != (all != nullptr)) return state_.stack.pop_back();
  const std::span<const ExpId> operands =
      all != nullptr ? all->operands : code_.as<exp::OrElse>(frame.exp).operands;
  go(operands[++frame.index], frame.env);
  if (frame.index + 1 == operands.size()) pop();
}

void Machine::continue_sequence() {
  pass();
  Frame& frame = top();
  const std::span<const ExpId> steps = code_.as<exp::Sequence>(frame.exp).steps;
  go(steps[++frame.index], frame.env);
  if (frame.index + 1 == steps.size()) pop();
}

void Machine::continue_while() {
  pass();
  Frame& frame = top();
  if (!is_true(state_.value)) {
    pop();
    return give(Value::unit());
  }
  frame.kind = FrameKind::WhileBody;
  go(code_.as<exp::While>(frame.exp).body, frame.env);
}

// One step abandons all the work up to the nearest handler.
void Machine::continue_raising() {
  const auto stops_at = [&](const Frame& frame) {
    return frame.kind == FrameKind::Handle || (in_library_ && frame.kind == FrameKind::Library);
  };
  std::size_t base = height();
  bool shows_work = false;
  while (base > 1 && !stops_at(state_.stack[base - 1])) {
    const Frame& frame = state_.stack[--base];
    // An update, or a retry on the same thunk, is nothing to look at.
    shows_work |= frame.is_shown && frame.kind != FrameKind::Update &&
                  (frame.kind != FrameKind::Retry || !frame.value.is(Kind::Thunk));
  }
  const Frame& handler = state_.stack[base - 1];
  if (is_stepping_ && !in_library_ && base > 1 && !handler.is_shown) {
    take_step({.kind = Step::Kind::Library, .base = enclosing_library_call()});
    in_library_ = true;
  }
  if (shows_work && !in_library_) take_step({.kind = Step::Kind::Unwind, .base = base});
  state_.stack.resize(base);
  if (base == 1) {
    is_finished_ = true;
  } else if (top().kind == FrameKind::Library) {
    leave_library(Observer::Departure::Raises, state_.value);
  } else {
    catch_exception();
  }
}

void Machine::catch_exception() {
  const std::optional<Choice> choice =
      choose(code_.as<exp::Handle>(top().exp).rules, {&state_.value, 1}, top().env);
  if (!choice) {
    push(FrameKind::Raise, Value());
    return force_and_retry(needed_thunk_);
  }
  if (top().is_shown)
    take_step({.kind = Step::Kind::Catch, .base = height() - 1, .choice = *choice});
  pop();
  if (choice->matched) go(choice->rules[choice->index].body, choice->env);
}

}  // namespace simile::step
