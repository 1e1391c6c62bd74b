// The functions that `--into` and `--over` name.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "front/core/core.h"
#include "front/elab/elaborator.h"

namespace simile::step {

// A function of the library, and its namesake in lib/internal/step/plain_definitions.sml.
struct PlainDefinition {
  core::VarId original;
  core::VarId plain;
  bool is_chosen;  // The user's uses of the original get the plain one.
};

struct Selection {
  std::vector<PlainDefinition> plain;  // All of them, or none.
  std::vector<core::VarId> over;       // Each call of these is one step.
};

// `basis` is what the program sees. This may load library files, whose code joins the elaborator's
// unit. It throws OptionError for a name that selects nothing.
Selection select(elab::Context& context, elab::BasisId basis, std::span<const std::string> into,
                 std::span<const std::string> over);

}  // namespace simile::step
