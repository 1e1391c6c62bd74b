// A project with its files read and its scopes resolved. What remains is a list of steps for the
// elaborator, each of which makes one basis.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "front/elab/elaborator.h"
#include "front/syntax/language.h"
#include "support/sources.h"
#include "support/store.h"

namespace simile::project {

// Names a step, and so the basis that it makes. A step uses only the bases of earlier ones.
enum class StepId : std::uint32_t {};

namespace step {
struct Empty {};
struct Library {};          // All that a lone source file sees.
struct InternalLibrary {};  // All that the library's own files see.
struct LibraryParts {
  unsigned parts;  // A set of elab::LibraryParts.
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

using Step = std::variant<step::Empty, step::Library, step::InternalLibrary, step::LibraryParts,
                          step::Elaborate, step::Extend, step::Rename>;

struct Plan {
  Store<StepId, Step> steps;
  std::vector<const SourceFile*> files;  // Sources and ML Basis files, in the order first named.
  StepId exports{};                      // What the command line's files bind.
  std::vector<elab::Renaming> listed_exports;             // Where .cm files name modules.
  std::vector<std::pair<Span, std::string>> named_paths;  // Where project files name other files.
};

// These two take the bases of the earlier steps.
elab::BasisId perform(const Step& step, const Store<StepId, elab::BasisId>& bases,
                      elab::Elaborator& elaborator);
// Spells out all that the step's basis depends on.
std::string key_of(const Step& step, const Store<StepId, elab::BasisId>& bases,
                   std::string (*describe_file)(const SourceFile&));

// Adds the project's code to the elaborator's unit, and returns its exports.
elab::BasisId elaborate(const Plan& plan, elab::Elaborator& elaborator);
// Does the same, but returns the basis that each step makes.
Store<StepId, elab::BasisId> elaborate_steps(const Plan& plan, elab::Elaborator& elaborator);

// Steps that have been performed, by their keys.
using KnownSteps = std::map<std::string, elab::BasisId>;
// As `elaborate`, but it does no step again that is `known`, and it adds the others to `made`.
elab::BasisId elaborate_changes(const Plan& plan, elab::Elaborator& elaborator,
                                const KnownSteps& known, KnownSteps& made);

}  // namespace simile::project
