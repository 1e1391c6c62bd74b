// A project with its files read and its scopes resolved: a straight line of operations on bases.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "front/elab/elaborator.h"
#include "front/syntax/language.h"
#include "support/sources.h"
#include "support/store.h"

namespace simile::project {

// A step makes one basis, from those of earlier steps.
enum class StepId : std::uint32_t {};

namespace step {
struct Empty {};
struct Library {};
struct LibraryParts {
  unsigned parts;
};
struct Elaborate {
  const SourceFile* file;
  StepId context;
  syntax::Language language;
};
struct Extend {
  StepId base;
  StepId extension;
};
struct Rename {
  StepId context;
  std::vector<elab::Renaming> renamings;
};
}  // namespace step

using Step = std::variant<step::Empty, step::Library, step::LibraryParts, step::Elaborate,
                          step::Extend, step::Rename>;

struct Plan {
  Store<StepId, Step> steps;
  std::vector<const SourceFile*> files;  // Sources and ML Basis files, in the order first named.
  StepId exports{};                      // What the command line's files bind.
};

// Adds the project's code to the elaborator's unit, and returns its exports.
elab::BasisId elaborate(const Plan& plan, elab::Elaborator& elaborator);
// Likewise, but returns the basis that each step makes.
Store<StepId, elab::BasisId> elaborate_steps(const Plan& plan, elab::Elaborator& elaborator);

}  // namespace simile::project
