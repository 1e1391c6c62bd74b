// Which rules of a match are needed, and which values none of them matches.
#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "front/elab/matches/match_check.h"
#include "front/elab/observer.h"

namespace simile::elab {

struct Coverage {
  // It is false if the search ran out of its budget. The missed cases are then still right, but a
  // rule or an alternative may be needed without having been found so.
  bool is_complete = false;
  std::vector<bool> is_needed;            // By rule.
  std::unordered_set<core::PatId> taken;  // The alternatives of or-patterns that are needed.
  std::vector<std::string> missed;        // Examples, spelt as patterns.
};

// Finds up to `most_missed` examples. Unless the match `needs_exceptions`, a value does not count
// as missed if it holds an exception that no rule names.
Coverage find_coverage(Context& context, const Match& match, bool needs_exceptions,
                       std::size_t most_missed);

// Up to `most` cases that make the match exhaustive, none of them redundant. Where an example would
// have a constant or a vector that no rule names, these have `_`.
std::vector<MissedCase> completing_cases(Context& context, const Match& match,
                                         bool needs_exceptions, std::size_t most);

}  // namespace simile::elab
