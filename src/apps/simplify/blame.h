// Which edits of a revision may have caused its faults.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <utility>

#include "apps/simplify/revision.h"

namespace simile::simplify {

// Each key is a range of the revision's edits, of which one at least is taken to be at fault. Its
// value says whether that is for a fault of scope.
using Suspects = std::map<std::pair<std::size_t, std::size_t>, bool>;

// There must be a fault and an edit. Declarations are judged apart, so one draft tests them all.
Suspects find_suspects(const Revision& revision, std::span<const Fault> faults);

}  // namespace simile::simplify
