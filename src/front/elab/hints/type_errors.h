// The wording of errors about a phrase whose type is not the one that its place needs.
#pragma once

#include <string_view>

#include "front/elab/state/file_context.h"

namespace simile::elab {

class Mismatch;

// Why two types must be equal.
enum class Site : std::uint8_t {
  Annotation,
  Condition,
  Operand,
  Branches,
  Elements,
  Raised,
  Handled,
  HandlerPattern,
  RulePatterns,
  RuleResults,
  Subject,
  Binding,
  ClausePatterns,
  ClauseResults,
  ConstructorArgument,
  Alternatives,
  Recursion,
};

// Reports the unification that has just failed. `reason` is the phrase that made `expected` the
// type to have, if there is one.
void report_mismatch(FileContext& cx, Ty expected, Ty found, Span at, Site site, Span reason,
                     std::string_view hint = {});

// Blames the value restriction, if it applies to a variable in either span and nothing else is
// blamed.
void add_restriction_hint(FileContext& cx, Mismatch& mismatch, Span first, Span second);

}  // namespace simile::elab
