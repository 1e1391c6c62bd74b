#include "apps/step/machine.h"

#include "apps/step/declarations.h"
#include "apps/step/exceptions.h"
#include "apps/step/expressions.h"

namespace simile::step {

bool Machine::declare(std::span<const core::DecId> decs) {
  if (decs.empty()) return true;
  TopLevel& top_level = context_.top_level;
  const auto first = static_cast<std::uint32_t>(top_level.decs.size());
  top_level.decs.insert(top_level.decs.end(), decs.begin(), decs.end());
  top_level.current = decs[0];
  context_.state.stack = {{.kind = Frame::Kind::TopLevel, .index = first}};
  start_declaration(context_, top_level.current, nullptr);
  return run();
}

bool Machine::evaluate(core::ExpId exp) {
  context_.top_level.current = kNone<core::DecId>;
  context_.state.stack = {{Frame::Kind::Finish}};
  context_.state.go(exp, nullptr);
  return run();
}

bool Machine::call(core::ExpId function, const Value& argument) {
  context_.state.stack = {{Frame::Kind::Finish}};
  context_.push(Frame::Kind::Call, value_of_atom(context_, function, nullptr));
  context_.state.give(argument);
  return run();
}

bool Machine::run() {
  const State& state = context_.state;
  context_.is_finished = false;
  while (!context_.is_finished) {
    if (context_.heap.wants_collection()) collect();
    context_.steps.count_transition();
    if (state.mode != State::Mode::Evaluate) context_.steps.note_return(state.height());
    switch (state.mode) {
      case State::Mode::Evaluate: evaluate_focus(context_); break;
      case State::Mode::Return: continue_frame(context_); break;
      case State::Mode::Raise: continue_raising(context_); break;
    }
  }
  return state.mode == State::Mode::Return;
}

void Machine::collect() {
  Heap& heap = context_.heap;
  const State& state = context_.state;
  context_.globals.mark(heap);
  context_.constants.mark(heap);
  for (const Frame& frame : state.stack) {
    heap.mark(frame.env);
    heap.mark(frame.value);
  }
  heap.mark(state.env);
  heap.mark(state.value);
  heap.sweep(state.height() * sizeof(Frame));
}

}  // namespace simile::step
