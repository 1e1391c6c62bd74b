// The machine's loop, and its bookkeeping.
#include "apps/step/machine.h"

#include <algorithm>

namespace simile::step {

Machine::Machine(const Code& code, Strategy strategy, std::uint64_t max_steps)
    : code_(code),
      program_(code.program),
      strategy_(strategy),
      foreign_(heap_, code.subject),
      globals_(program_.vars.size()),
      exp_constants_(program_.exps.size()),
      pat_constants_(program_.pats.size()),
      max_steps_(max_steps) {
  const core::Builtins& builtins = program_.builtins;
  const auto nullary = [](core::ConId con) {
    return Value::of(Kind::Constructed, index_of(con), nullptr);
  };
  false_ = nullary(program_.types.names[builtins.bool_name].constructors[0]);
  true_ = nullary(program_.types.names[builtins.bool_name].constructors[1]);
  nil_ = nullary(program_.types.names[builtins.list_name].constructors[0]);
  cons_ = program_.types.names[builtins.list_name].constructors[1];
  for (const core::VarId tag : {builtins.match, builtins.bind, builtins.overflow, builtins.div,
                                builtins.subscript, builtins.size}) {
    const Value value = Value::of(Kind::Tag, index_of(tag), heap_.fields(0));
    make_global(heap_.binding(Binding::key_of(tag), value, nullptr));
  }
}

void Machine::start_stepping(Observer* observer) {
  is_stepping_ = true;
  observer_ = observer;
}

bool Machine::declare(std::span<const core::DecId> decs) {
  if (decs.empty()) return true;
  const auto first = static_cast<std::uint32_t>(top_level_.size());
  top_level_.insert(top_level_.end(), decs.begin(), decs.end());
  state_.stack = {{.kind = Frame::Kind::TopLevel, .index = first}};
  declaration_ = decs[0];
  start_declaration(declaration_, nullptr);
  return run();
}

bool Machine::evaluate(core::ExpId exp) {
  declaration_ = kNone<core::DecId>;
  state_.stack = {{Frame::Kind::Finish}};
  go(exp, nullptr);
  return run();
}

bool Machine::call(core::ExpId function, const Value& argument) {
  state_.stack = {{Frame::Kind::Finish}};
  push(Frame::Kind::Call, value_of_atom(function, nullptr));
  give(argument);
  return run();
}

bool Machine::run() {
  const std::uint64_t max_work = max_steps_ == kNoLimit ? UINT64_MAX : kMaxWork;
  is_finished_ = false;
  while (!is_finished_) {
    if (heap_.wants_collection()) collect();
    if (++work_ > max_work) throw Halt{Halt::Reason::WorkLimit};
    if (state_.mode == State::Mode::Evaluate) {
      evaluate_focus();
      continue;
    }
    returned_to_ = std::min(returned_to_, height());
    if (state_.mode == State::Mode::Return) {
      continue_frame();
    } else {
      continue_raising();
    }
  }
  return state_.mode == State::Mode::Return;
}

void Machine::collect() {
  for (const Value& value : permanent_) heap_.mark(value);
  for (const Frame& frame : state_.stack) {
    heap_.mark(frame.env);
    heap_.mark(frame.value);
  }
  heap_.mark(state_.env);
  heap_.mark(state_.value);
  heap_.sweep(height() * sizeof(Frame));
}

void Machine::raise_builtin(core::VarId tag) {
  raise(Value::of(Kind::Exception, 0, heap_.fields({globals_[tag]->value})));
}

void Machine::take_step(Step step) {
  if (max_steps_ != kNoLimit && steps_ == max_steps_) throw Halt{Halt::Reason::StepLimit};
  ++steps_;
  work_ = 0;
  step.returned_to = std::exchange(returned_to_, SIZE_MAX);
  if (observer_ != nullptr) observer_->step(step);
}

// The top frame is about to use its value.
void Machine::pass(const Choice& choice) {
  if (!top().is_shown) return;
  take_step({.kind = Step::Kind::Pass, .base = height() - 1, .choice = choice});
}

// A fresh copy of a top-level function has its variables back.
Binding* Machine::enter_target(Binding* env) {
  Binding* mark = heap_.binding(kNone<Binding::Key>, {}, env);
  mark->entered_at = mark->serial;
  return mark;
}

}  // namespace simile::step
