#include "apps/step/step.h"

#include <fmt/format.h>

#include <array>

#include "apps/step/recorder.h"
#include "runtime/basis/output_buffer.h"

namespace simile::step {
namespace {

using Reason = Halt::Reason;

static_assert(kNoStepLimit == Steps::kNoLimit);

std::string describe(const Halt& halt, std::uint64_t max_steps) {
  switch (halt.reason) {
    case Reason::StepLimit:
      return fmt::format("stopped at the limit of {} step{}; the program may be endless", max_steps,
                         max_steps == 1 ? "" : "s");
    case Reason::WorkLimit:
      return "stopped after too much work without a step to show; the program may be endless";
    case Reason::MemoryLimit:
      return fmt::format("stopped at the stepper's limit of {} GiB of memory",
                         Heap::kMaxBytes >> 30U);
    case Reason::Unsupported: return "the stepper does not have " + halt.feature;
    case Reason::Exit: break;
  }
  return fmt::format("the program exits with status {}", halt.status);
}

Ending ending_of(const Halt& halt, std::uint64_t max_steps) {
  return {halt.reason == Reason::Exit ? Ending::Kind::Exit : Ending::Kind::Stopped, halt.status,
          describe(halt, max_steps),
          halt.reason == Reason::StepLimit || halt.reason == Reason::WorkLimit};
}

// Evaluates what comes before the expression. Gives an ending if that fails.
std::optional<Ending> prepare(const Code& code, Machine& machine, core::ExpId exp) {
  Ending ending;
  try {
    if (machine.declare(code.reached_library({&exp, 1})) && machine.declare(code.subject.decs)) {
      return std::nullopt;
    }
    const core::VarId tag{machine.state().value.fields()[0].id};
    ending.message =
        fmt::format("`{}` is raised", code.subject.symbols.text(code.program.vars[tag].name));
  } catch (const Halt& halt) {
    ending = ending_of(halt, 0);
  }
  ending.kind = Ending::Kind::Stopped;
  const core::ExpId operand = machine.declaration() == kNone<core::DecId>
                                  ? kNone<core::ExpId>
                                  : code.operand_of(machine.declaration());
  if (operand != kNone<core::ExpId>) {
    const Location place = code.subject.sources.locate(code[operand].span.begin);
    ending.message = fmt::format("before the expression, at {}:{}:{}: {}", place.file->name,
                                 place.line, place.column, ending.message);
  }
  return ending;
}

Trace evaluate(const Subject& subject, core::ExpId exp, Strategy strategy, std::uint64_t max_steps,
               bool keeps_steps) {
  Trace trace{strategy};
  const Code code(subject);
  Capture capture;
  Machine machine(code, strategy, max_steps);
  if (std::optional<Ending> failure = prepare(code, machine, exp)) {
    trace.ending = *std::move(failure);
    return trace;
  }
  capture.take();
  Recorder recorder(code, machine, capture, trace);
  recorder.start(exp);
  machine.start_stepping(keeps_steps ? &recorder : nullptr);
  try {
    const bool has_value = machine.evaluate(exp);
    trace.ending.kind = has_value ? Ending::Kind::Value : Ending::Kind::Exception;
    recorder.finish(has_value ? "Done." : "Nothing handles the exception.");
  } catch (const Halt& halt) {
    trace.ending = ending_of(halt, max_steps);
    halt.reason == Reason::StepLimit ? recorder.finish("Stopped.") : recorder.break_off();
  }
  trace.output += capture.take();
  trace.steps = machine.steps();
  return trace;
}

}  // namespace

std::optional<core::ExpId> take_last_expression(Subject& subject, const SourceFile* file) {
  for (std::size_t count = subject.decs.size(); count-- > 0;) {
    const auto* val = std::get_if<core::dec::Val>(&subject.program.decs[subject.decs[count]].node);
    if (val == nullptr) continue;
    const std::uint32_t place = subject.program.exps[val->exp].span.begin;
    if (!is_users(place) || (file != nullptr && place < file->base)) continue;
    subject.decs.resize(count);
    return val->exp;
  }
  return std::nullopt;
}

Trace record(const Subject& subject, core::ExpId exp, Strategy strategy, std::uint64_t max_steps) {
  return evaluate(subject, exp, strategy, max_steps, true);
}

Trace count(const Subject& subject, core::ExpId exp, Strategy strategy, std::uint64_t max_steps) {
  return evaluate(subject, exp, strategy, max_steps, false);
}

Ending run(const Subject& subject, const core::Unit& unit, Strategy strategy,
           std::uint64_t max_steps) {
  const Code code(subject);
  Machine machine(code, strategy, max_steps);
  Ending ending{Ending::Kind::Exit};
  try {
    bool is_well =
        machine.declare(code.reached_library(std::array{unit.on_finish, unit.on_uncaught}));
    machine.start_stepping(nullptr);
    is_well = is_well && machine.declare(subject.decs);
    machine.stop_stepping();
    is_well = is_well && machine.call(unit.on_finish, Value::unit());
    if (!is_well) machine.call(unit.on_uncaught, Value(machine.state().value));
  } catch (const Halt& halt) {
    ending = ending_of(halt, max_steps);
  }
  // A program that ends has flushed, or has chosen not to.
  if (ending.kind == Ending::Kind::Stopped) simile_flush_buffers();
  return ending;
}

}  // namespace simile::step
