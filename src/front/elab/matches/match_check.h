// Warnings about matches that miss a case or have a rule too many (Definition §4.11).
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "front/elab/context.h"

namespace simile::elab {

enum class MatchKind : std::uint8_t { Case, Clauses, Handle, Bind };

struct MatchRow {
  std::span<const core::PatId> pats;
  Span span;
};

// One side of a `|` in a pattern.
struct Alternative {
  core::PatId pat;
  Span span;
  std::uint32_t rule = 0;
};

struct Match {
  MatchKind kind;
  Span span;  // For Clauses, this is the function's name.
  std::vector<MatchRow> rows;
  std::vector<Alternative> alternatives;  // In order of position, the outer before the inner.
  bool may_swallow;  // It ends another match's rule without parentheses, and so takes later rules.
};

inline constexpr std::string_view kSwallowedRuleHint =
    "if this rule belongs to the outer match, put the inner one in parentheses";

// Whether the patterns hold only variables, wildcards and records.
bool is_plainly_irrefutable(const core::Program& program, std::span<const core::PatId> pats);

// Reports missed cases and redundant rules. The work is limited in proportion to the size of the
// match, and a match that would need more gets no warning.
void check_match(Context& context, const syntax::Tree& tree, const Match& match);

}  // namespace simile::elab
