#include "apps/simplify/blame.h"

namespace simile::simplify {

// The suspect is the innermost edit around a fault, or else each edit of its declaration. A fault
// in a declaration without edits may only follow from another, so it counts only if all are such.
Suspects find_suspects(const Revision& revision, std::span<const Fault> faults) {
  Suspects near;
  Suspects far;
  for (const Fault& fault : faults) {
    if (const std::size_t edit = revision.edited.around(fault.offset); edit != Regions::kOutside) {
      near[{edit, edit + 1}] |= fault.is_of_scope;
      continue;
    }
    const std::size_t own = revision.declarations.around(fault.offset);
    for (std::size_t index = own; index != Regions::kOutside;) {
      const Regions::Region& declaration = revision.declarations[index];
      const std::size_t first = revision.edited.first_from(declaration.begin);
      const std::size_t last = revision.edited.first_from(declaration.end);
      if (first != last) (index == own ? near : far).try_emplace({first, last});
      index = first != last ? Regions::kOutside : declaration.outer;
    }
  }
  if (far.empty()) far.try_emplace({0, revision.edits.size()});
  return near.empty() ? far : near;
}

}  // namespace simile::simplify
