// The parts of a machine, which its rules share. The rules are free functions, in `expressions`,
// `declarations`, `variables`, `calls`, `exceptions`, `laziness` and `primitives`.
#pragma once

#include <vector>

#include "apps/step/foreign.h"
#include "apps/step/state.h"
#include "apps/step/steps.h"

namespace simile::step {

// The top-level declarations that the machine has been given so far.
struct TopLevel {
  std::vector<core::DecId> decs;
  core::DecId current = kNone<core::DecId>;
};

struct Context {
  const Code& code;
  Strategy strategy;
  Steps steps;
  Heap heap{};
  Foreign foreign{heap, code.subject};
  Globals globals{code, heap};
  ConstantPool constants{code.program, heap};
  Matcher matcher{code.program, heap, globals, constants};
  State state{};
  TopLevel top_level{};
  bool is_finished = false;  // The bottom frame has its value, or an exception has reached it.

  // Whether evaluating this expression takes steps that the user sees.
  bool shows(core::ExpId exp) const {
    return steps.is_stepping() && !steps.is_hiding() && code.is_visible(exp);
  }

  void push(Frame::Kind kind, core::ExpId exp, Binding* env, const Value& value = {}) {
    state.stack.push_back({kind, shows(exp), 0, exp, env, value});
  }
  // Pushes a frame that stands for no expression.
  void push(Frame::Kind kind, const Value& value) {
    state.stack.push_back(
        {.kind = kind, .is_shown = steps.is_stepping() && !steps.in_library(), .value = value});
  }
  // Takes the step in which the top frame uses its value, if that frame is shown.
  void pass(const Choice& choice = {}) {
    if (!state.top().is_shown) return;
    steps.take({.kind = Step::Kind::Pass, .base = state.height() - 1, .choice = choice});
  }
};

}  // namespace simile::step
