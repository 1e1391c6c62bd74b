#include "front/elab/scope/additions.h"

#include <fmt/core.h>

#include <algorithm>

#include "front/elab/context.h"

namespace simile::elab {

EnvId Additions::mark(EnvId structure, Symbol signature) {
  const std::string_view text = context_.symbols.text(signature);
  const Symbol additions = context_.symbols.intern(fmt::format("{}'2015", text));
  if (context_.bases.library_name(make_key(additions, Space::Structure)) == nullptr) {
    return structure;
  }
  // A structure has no signatures of its own, so every walk over one passes this space by.
  const Symbol unspellable = context_.symbols.intern(fmt::format("({})", text));
  const Entry marker{make_key(unspellable, Space::Signature), index_of(additions)};
  if (!is_marker(marker.key)) markers_.push_back(marker);

  const std::span<const Entry> members = context_.envs.structures[structure].entries;
  std::vector<Entry> entries(members.begin(), members.end());
  entries.push_back(marker);
  return context_.envs.add(entries);
}

std::uint32_t Additions::find(std::span<const Entry> entries, Key key) {
  if (space_of(key) != Space::Value) return kUnbound;
  for (std::size_t i = entries.size(); i-- > 0;) {
    if (!is_marker(entries[i].key)) continue;
    const Key name = make_key(Symbol{entries[i].id}, Space::Structure);
    const std::uint32_t additions = context_.bases.find(Bases::kWholeLibrary, name);
    if (additions == kUnbound) continue;  // Its own file is the one that is asking.
    context_.bases.force(EnvId{additions});
    const std::uint32_t id = context_.envs.structures[EnvId{additions}].find(key);
    if (id != kUnbound) return id;
  }
  return kUnbound;
}

bool Additions::is_marker(Key key) const {
  return space_of(key) == Space::Signature &&
         std::ranges::find(markers_, key, &Entry::key) != markers_.end();
}

}  // namespace simile::elab
