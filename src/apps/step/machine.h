// Evaluates Core with environments and an explicit stack, so that it never recurses as deep as
// the program does, and so that its state can be read back as an expression (see reader.h).
//
// Most transitions only move the focus, and are not seen. Those in the user's code that would
// change the expression are steps. A call of the library is one step, however long it takes, unless
// it calls the user's code.
#pragma once

#include <cstdint>
#include <span>

#include "apps/step/context.h"

namespace simile::step {

class Machine {
 public:
  Machine(const Code& code, Strategy strategy, std::uint64_t max_steps)
      : context_{code, strategy, Steps(max_steps)} {}

  // From now on, steps are counted, and told to the observer if there is one.
  void start_stepping(Observer* observer) { context_.steps.start(observer); }
  void stop_stepping() { context_.steps.stop(); }

  // These return false if an exception escapes, which is then the state's value. They throw Halt.
  bool declare(std::span<const core::DecId> decs);
  bool evaluate(core::ExpId exp);
  bool call(core::ExpId function, const Value& argument);

  const State& state() const { return context_.state; }
  const Globals& globals() const { return context_.globals; }
  const ConstantPool& constants() const { return context_.constants; }
  std::uint64_t steps() const { return context_.steps.count(); }
  // The top-level declaration that is under way, or was when an exception escaped.
  core::DecId declaration() const { return context_.top_level.current; }

 private:
  bool run();
  void collect();

  Context context_;
};

}  // namespace simile::step
