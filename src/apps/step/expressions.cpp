#include "apps/step/expressions.h"

#include <algorithm>

#include "apps/step/calls.h"
#include "apps/step/declarations.h"
#include "apps/step/exceptions.h"
#include "apps/step/laziness.h"
#include "apps/step/variables.h"

namespace simile::step {

namespace exp = core::exp;
using core::ExpId;
using FrameKind = Frame::Kind;

namespace {

void continue_record(Context& context) {
  State& state = context.state;
  Frame& frame = state.top();
  const std::span<const exp::Field> fields = context.code.as<exp::Record>(frame.exp).fields;
  frame.value.fields()[place_of(context.code.program, fields[frame.index].label, frame.value,
                                frame.index)] = state.value;
  frame.value.object->holds_thunks |= state.value.is_lazy();
  if (++frame.index == fields.size()) return state.give(state.pop().value);
  evaluate_operand(context, fields[frame.index].exp, frame.env);
}

void continue_elements(Context& context) {
  State& state = context.state;
  Frame& frame = state.top();
  const std::span<Value> values = frame.value.fields();
  const auto* list = context.code.find<exp::List>(frame.exp);
  values[frame.index] = state.value;
  if (++frame.index == values.size()) {
    state.give(list != nullptr ? context.constants.make_list(values)
                               : make_vector(context, frame.exp, frame.env, values));
    state.pop();
  } else if (list != nullptr) {
    evaluate_operand(context, list->elements[frame.index], frame.env);
  } else {
    state.go(context.code.as<exp::Vector>(frame.exp).elements[frame.index], frame.env);
  }
}

void continue_case(Context& context) {
  State& state = context.state;
  const std::optional<Choice> choice = context.matcher.choose(
      context.code.as<exp::Case>(state.top().exp).rules, {&state.value, 1}, state.top().env);
  if (!choice) return force_and_retry(context, context.matcher.needed_thunk());
  context.pass(*choice);
  state.pop();
  if (!choice->matched) return raise_builtin(context, context.code.program.builtins.match);
  state.go(choice->rules[choice->index].body, choice->env);
}

void continue_if(Context& context) {
  State& state = context.state;
  context.pass();
  Frame& frame = state.top();
  const auto& ladder = context.code.as<exp::If>(frame.exp);
  const ExpId body = ladder.arms[frame.index].body;
  if (context.constants.is_true(state.value)) return state.go(body, state.pop().env);
  if (++frame.index == ladder.arms.size()) return state.go(ladder.otherwise, state.pop().env);
  state.go(ladder.arms[frame.index].condition, frame.env);
}

void continue_logical(Context& context) {
  State& state = context.state;
  context.pass();
  Frame& frame = state.top();
  const auto* all = context.code.find<exp::AndAlso>(frame.exp);
  if (context.constants.is_true(state.value) != (all != nullptr)) return state.stack.pop_back();
  const std::span<const ExpId> operands =
      all != nullptr ? all->operands : context.code.as<exp::OrElse>(frame.exp).operands;
  state.go(operands[++frame.index], frame.env);
  if (frame.index + 1 == operands.size()) state.pop();
}

void continue_sequence(Context& context) {
  State& state = context.state;
  context.pass();
  Frame& frame = state.top();
  const std::span<const ExpId> steps = context.code.as<exp::Sequence>(frame.exp).steps;
  state.go(steps[++frame.index], frame.env);
  if (frame.index + 1 == steps.size()) state.pop();
}

void continue_while(Context& context) {
  State& state = context.state;
  context.pass();
  Frame& frame = state.top();
  if (!context.constants.is_true(state.value)) {
    state.pop();
    return state.give(Value::unit());
  }
  frame.kind = FrameKind::WhileBody;
  state.go(context.code.as<exp::While>(frame.exp).body, frame.env);
}

}  // namespace

void evaluate_focus(Context& context) {
  State& state = context.state;
  const ExpId id = state.exp;
  Binding* env = state.env;
  const auto start = [&](FrameKind kind, ExpId first) {
    context.push(kind, id, env);
    state.go(first, env);
  };
  const auto atom = [&] { state.give(value_of_atom(context, id, env)); };
  std::visit(
      Overloaded{
          [&](const core::Literal&) { atom(); },
          [&](const exp::Constructor&) { atom(); },
          [&](const exp::Exception&) { atom(); },
          [&](const exp::Primitive&) { atom(); },
          [&](const exp::Import&) { atom(); },
          [&](const exp::Selector&) { atom(); },
          [&](const exp::Fn&) { atom(); },
          [&](const exp::Variable&) { evaluate_variable(context, id, env); },
          [&](const exp::Record& record) {
            if (record.fields.empty()) return state.give(Value::unit());
            Object* fields = context.heap.fields(record.fields.size());
            context.push(FrameKind::Record, id, env,
                         Value::of(Value::Kind::Record, index_of(context.code[id].type), fields));
            evaluate_operand(context, record.fields[0].exp, env);
          },
          [&](const exp::List& list) {
            if (list.elements.empty()) return state.give(context.constants.make_list({}));
            context.push(FrameKind::Elements, id, env,
                         context.heap.sequence(Value::Kind::Vector, {}, list.elements.size()));
            evaluate_operand(context, list.elements[0], env);
          },
          [&](const exp::Vector& vector) {
            if (vector.elements.empty()) return state.give(make_vector(context, id, env, {}));
            context.push(FrameKind::Elements, id, env,
                         context.heap.sequence(Value::Kind::Vector, {}, vector.elements.size()));
            state.go(vector.elements[0], env);
          },
          [&](const exp::Apply& apply) { start(FrameKind::Function, apply.function); },
          [&](const exp::Case& match) {
            context.push(FrameKind::Case, id, env);
            evaluate_operand(context, match.subject, env);
          },
          [&](const exp::If& ladder) { start(FrameKind::If, ladder.arms[0].condition); },
          [&](const exp::AndAlso& chain) { start(FrameKind::Logical, chain.operands[0]); },
          [&](const exp::OrElse& chain) { start(FrameKind::Logical, chain.operands[0]); },
          [&](const exp::Sequence& sequence) { start(FrameKind::Sequence, sequence.steps[0]); },
          [&](const exp::While& loop) {
            if (context.shows(id))
              context.steps.take({.kind = Step::Kind::Unroll, .base = state.height()});
            start(FrameKind::WhileTest, loop.condition);
          },
          [&](const exp::Let& let) {
            if (let.decs.empty()) return state.go(let.body, env);
            context.push(FrameKind::Let, id, env);
            start_declaration(context, let.decs[0], env);
          },
          [&](const exp::Raise& raise) { start(FrameKind::Raise, raise.exception); },
          [&](const exp::Handle& handle) { start(FrameKind::Handle, handle.body); }},
      context.code[id].node);
}

void continue_frame(Context& context) {
  State& state = context.state;
  Frame& frame = state.top();
  switch (frame.kind) {
    case FrameKind::Finish: context.is_finished = require_normal_form(context); return;
    case FrameKind::TopLevel: return continue_top_level(context);
    case FrameKind::Function:
      frame.kind = FrameKind::Call;
      frame.value = state.value;
      return evaluate_operand(context, context.code.as<exp::Apply>(frame.exp).argument, frame.env);
    case FrameKind::Call: return continue_call(context);
    case FrameKind::Record: return continue_record(context);
    case FrameKind::Elements: return continue_elements(context);
    case FrameKind::Case: return continue_case(context);
    case FrameKind::If: return continue_if(context);
    case FrameKind::Logical: return continue_logical(context);
    case FrameKind::Sequence: return continue_sequence(context);
    case FrameKind::WhileTest: return continue_while(context);
    case FrameKind::WhileBody:
      context.pass();
      state.go(frame.exp, frame.env);
      return state.stack.pop_back();
    case FrameKind::Let: return continue_let(context);
    case FrameKind::Raise: state.pop(); return state.raise(state.value);
    case FrameKind::Handle: context.pass(); return state.stack.pop_back();
    case FrameKind::Library: return return_from_library(context);
    case FrameKind::Callback: return return_to_library(context);
    case FrameKind::Update: return continue_update(context);
    case FrameKind::Retry: return state.give(state.pop().value);
    case FrameKind::Normalise: return continue_normalising(context);
  }
}

Value value_of_atom(Context& context, ExpId id, Binding* env) {
  const core::Exp& atom = context.code[id];
  const Value function = Value::of(Value::Kind::Function, index_of(id), env);
  const auto is_function = [&] {
    return context.code.program.types[atom.type].kind == core::TypeKind::Arrow;
  };
  if (std::holds_alternative<exp::Variable>(atom.node)) {
    if (!context.code.is_visible(id)) return look_up(context, id, env);
    const core::VarId var = context.code.variable_of(id);
    // A function of the library stays as this use of it, to be shown as the user spelt it.
    if (context.code.is_librarys(var) && is_function()) return function;
    const Value value = look_up(context, id, env);
    // So does a function that `--over` names, since the call must know to step over it.
    if (context.code.is_stepped_over(var) && !value.resolved().is(Value::Kind::Thunk))
      return function;
    return context.strategy == Strategy::Lazy ? unshare(context, value) : value;
  }
  if (std::holds_alternative<core::Literal>(atom.node)) {
    return context.constants.of(id);
  }
  if (is_function()) return function;
  if (const auto* exception = std::get_if<exp::Exception>(&atom.node)) {
    return Value::of(Value::Kind::Exception, 0,
                     context.heap.fields({context.globals.find(exception->tag, env)->value}));
  }
  const auto* constructor = std::get_if<exp::Constructor>(&atom.node);
  if (constructor == nullptr) return function;
  return Value::of(Value::Kind::Constructed, index_of(constructor->con), nullptr);
}

Value make_vector(Context& context, ExpId id, Binding* env, std::span<const Value> elements) {
  const ScalarType type = type_in(context, context.code.type_needed_by(id), env);
  const Value vector = context.heap.sequence(Value::Kind::Vector, type, elements.size());
  for (std::size_t i = 0; i < elements.size(); ++i) vector.set_element(i, elements[i]);
  vector.object->holds_thunks = std::ranges::any_of(elements, &Value::is_lazy);
  return vector;
}

}  // namespace simile::step
