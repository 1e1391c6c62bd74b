// What the stepper is given.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "apps/step/fixities.h"
#include "apps/step/selection.h"
#include "front/core/core.h"
#include "support/sources.h"
#include "support/symbol.h"

namespace simile::step {

enum class Strategy : std::uint8_t { Eager, Lazy, Need };

// A program that has been elaborated without errors.
struct Subject {
  const core::Program& program;
  const Symbols& symbols;
  const Sources& sources;
  std::vector<core::DecId> library;  // In dependency order. Only what is reached is evaluated.
  std::vector<core::DecId> decs;     // Evaluated in order, before the expression.
  std::vector<std::string> command_line;
  Fixities fixities{};  // Those in scope at the expression. Only `run` can do without them.
  Selection selection{};
  bool substitutes = false;  // A local variable is replaced by the step that binds it.
};

}  // namespace simile::step
