#include "front/model/scope.h"

#include <algorithm>

namespace simile::model {

std::unique_ptr<elab::ScopeFrame> scope_at(elab::Context& context, const File& file,
                                           std::uint32_t position) {
  const auto next = std::ranges::upper_bound(file.scopes, position, {}, &ScopePoint::position);
  if (next == file.scopes.begin())
    return std::make_unique<elab::ScopeFrame>(context, elab::Bases::kEmpty);
  const ScopePoint& point = next[-1];
  std::vector<elab::Entry> entries;
  for (BindingId id = point.innermost; id != BindingId{0}; id = file.bindings[id].outer)
    entries.push_back(file.bindings[id].entry);
  auto frame = std::make_unique<elab::ScopeFrame>(context, point.basis);
  std::for_each(entries.rbegin(), entries.rend(), [&](elab::Entry entry) { frame->bind(entry); });
  return frame;
}

std::map<Symbol, elab::Infix> infixes_at(elab::Context& context, const File& file,
                                         std::uint32_t position) {
  std::map<Symbol, elab::Infix> infixes;
  for (const elab::Entry& entry : scope_at(context, file, position)->visible_entries()) {
    if (space_of(entry.key) != elab::Space::Fixity) continue;
    if (const std::optional<elab::Infix> infix = as_infix(elab::Fixity{entry.id}))
      infixes.emplace(symbol_of(entry.key), *infix);
  }
  return infixes;
}

}  // namespace simile::model
