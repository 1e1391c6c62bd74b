#include "front/elab/scope/scope_frame.h"

#include <algorithm>
#include <unordered_set>

namespace simile::elab {

void ScopeFrame::open(EnvId env) {
  context_.bases.force(env);
  stack_.open(env);
}

std::uint32_t ScopeFrame::find_addition(Key key) const {
  Additions& additions = context_.additions;
  std::vector<Entry> markers;
  for (const Entry& marker : additions.markers()) {
    if (const std::uint32_t id = find(marker.key); id != kUnbound)
      markers.push_back({marker.key, id});
  }
  const std::uint32_t any = additions.find(markers, key);
  if (any == kUnbound || markers.size() == 1) return any;
  // The order in which the structures were opened may matter, and finding it is slow.
  const std::uint32_t own = additions.find(own_markers(), key);
  return own != kUnbound ? own : additions.find(context_.bases.all_declared(basis_), key);
}

std::vector<Entry> ScopeFrame::own_markers() const {
  const Additions& additions = context_.additions;
  std::vector<Entry> markers;
  for (const Entry& marker : additions.markers()) {
    if (binds_itself(marker.key)) markers.push_back({marker.key, find(marker.key)});
  }
  if (markers.size() < 2) return markers;
  markers = own_entries();
  std::erase_if(markers, [&](const Entry& entry) { return !additions.is_marker(entry.key); });
  return markers;
}

ValueId ScopeFrame::find_constructor(Symbol name) const {
  const ValueId id{find(make_key(name, Space::Value), /*constructors_only=*/true)};
  const bool is_variable =
      id != kNone<ValueId> && context_.envs.values[id].status == Status::Variable;
  return is_variable ? kNone<ValueId> : id;
}

Fixity ScopeFrame::infix_status(const syntax::Ident& ident) const {
  if (ident.has_op || ident.name.is_long()) return kNone<Fixity>;
  const Fixity fixity{find(make_key(ident.name.symbol, Space::Fixity))};
  const bool is_infix =
      fixity != kNone<Fixity> && associativity_of(fixity) != syntax::Associativity::Nonfix;
  return is_infix ? fixity : kNone<Fixity>;
}

std::vector<Entry> ScopeFrame::visible_entries() const {
  std::vector<Entry> all = own_entries();
  std::ranges::reverse(all);
  const std::vector<Entry> outer = context_.bases.entries(basis_);
  all.insert(all.end(), outer.begin(), outer.end());
  std::unordered_set<Key> seen;
  std::erase_if(all, [&](const Entry& entry) { return !seen.insert(entry.key).second; });
  return all;
}

BasisId ScopeFrame::basis_with(std::span<const Entry> entries) const {
  return context_.bases.extend(basis_, context_.bases.add(context_.envs.add(entries)));
}

}  // namespace simile::elab
