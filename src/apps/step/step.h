// The stepper. To show how the last expression of a program is evaluated:
//
//   if (const std::optional<core::ExpId> exp = take_last_expression(subject)) {
//     const Trace trace = record(subject, *exp, Strategy::Eager, kShownSteps);
//     write(table(trace, terminal));  // See formats.h.
//   }
//
// A Trace is only data. present.h does the same for a command's options.
// These recurse as deeply as the source nests, so they need the compiler's large stack.
#pragma once

#include <cstdint>
#include <optional>

#include "apps/step/subject.h"
#include "apps/step/trace.h"

namespace simile::step {

// Limits on the number of steps.
inline constexpr std::uint64_t kShownSteps = 1000;
inline constexpr std::uint64_t kBrowsedSteps = 10'000;
inline constexpr std::uint64_t kCountedSteps = 10'000'000;
inline constexpr std::uint64_t kNoStepLimit = 0;

// Returns the expression of the last `val`, and removes that declaration and all later ones. If
// `file` is given, declarations in earlier files are not considered.
std::optional<core::ExpId> take_last_expression(Subject& subject, const SourceFile* file = nullptr);

// For a session in which the declarations have been run already: drops those on which the
// expression does not depend, so that their effects are not repeated.
void keep_only_needed(Subject& subject, core::ExpId exp);

// Evaluates the declarations, and drops their output. Then steps through the expression.
Trace record(const Subject& subject, core::ExpId exp, Strategy strategy, std::uint64_t max_steps);
// Likewise, but keeps only the last row.
Trace count(const Subject& subject, core::ExpId exp, Strategy strategy, std::uint64_t max_steps);

// Takes the steps of a whole program without showing them, and ends as the program does, with
// Kind::Exit, unless it is stopped. The program's output goes where it would.
Ending run(const Subject& subject, const core::Unit& unit, Strategy strategy,
           std::uint64_t max_steps);

}  // namespace simile::step
