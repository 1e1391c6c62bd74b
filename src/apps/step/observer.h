// What the machine tells of its steps.
#pragma once

#include <cstdint>

#include "apps/step/matching.h"

namespace simile::step {

struct Step {
  enum class Kind : std::uint8_t {
    Replace,  // Replaces a variable by its value.
    Call,     // Calls a function of the user's.
    Library,  // Calls the library, or returns into it. Observer::leaves_library follows.
    Select,   // Takes a field from a record.
    Unroll,   // Starts one turn of a `while`.
    Unwind,   // Drops the frames between an exception and its handler.
    Catch,    // Tries the rules of a handler.
    Pass,     // Gives a value to the top frame, whose kind says what happens.
  };
  Kind kind;
  std::size_t base;         // The frames from here up, with the focus, are what will change.
  std::size_t returned_to;  // The lowest height at which a value was returned since the last step.
  const Binding* replaced = nullptr;
  Value function;  // For Call and Library, the function without its arguments.
  Choice choice;
  bool is_over = false;  // For Library: it is all of a call that `--over` has chosen.
};

class Observer {
 public:
  enum class Departure : std::uint8_t { Returns, Raises, Calls, Forces };

  virtual ~Observer() = default;
  // The machine is about to take the step.
  virtual void step(const Step& step) = 0;
  // `value` is the result, the exception, the call as a Partial, or the thunk. If the library only
  // forces a thunk then the expression has not changed, and the step does not count.
  virtual void leaves_library(Departure departure, const Value& value) = 0;
};

}  // namespace simile::step
