#include "middle/mono/self_containing.h"

#include <algorithm>
#include <unordered_set>

#include "support/graph.h"

namespace simile::mono {

bool SelfContaining::holds_for(core::TyNameId wrapper) {
  facts_.resize(types_.names.size());
  if (!is_wrapper(wrapper)) return true;
  if (!facts_[wrapper].contains_itself) decide_from(wrapper);
  return facts_[wrapper].contains_itself == true;
}

// What a value of the type could be held as: the argument of its only constructor that has one.
core::TypeId SelfContaining::sole_argument(core::TyNameId id) const {
  const core::TyName& name = types_.names[id];
  if (name.kind == core::TyNameKind::Sealed) return name.hidden;
  core::TypeId sole = kNone<core::TypeId>;
  for (const core::ConId con : name.constructors) {
    const core::TypeId argument = types_.constructors[con].argument;
    if (argument == kNone<core::TypeId>) continue;
    if (sole != kNone<core::TypeId>) return kNone<core::TypeId>;
    sole = argument;
  }
  return sole;
}

// Visits the names that are reached through records, and through the arguments of each name for
// which `visit` returns true.
template <class Visit>
void SelfContaining::each_held(core::TypeId whole, Visit visit) {
  std::vector<core::TypeId> work{whole};
  std::unordered_set<core::TypeId> seen;
  while (!work.empty()) {
    const core::TypeId id = work.back();
    work.pop_back();
    const core::Type& type = types_[id];
    if (!seen.insert(id).second) continue;
    if (type.kind == core::TypeKind::Named ? visit(type.name) : type.kind == core::TypeKind::Record)
      work.insert(work.end(), type.operands.begin(), type.operands.end());
  }
}

bool SelfContaining::is_wrapper(core::TyNameId name) {
  if (const std::optional<bool> known = facts_[name].is_wrapper) return *known;
  const core::TypeId argument = sole_argument(name);
  bool result = argument != kNone<core::TypeId>;
  if (result) {
    each_held(argument, [&](core::TyNameId held) {
      result &= held != name;
      return false;
    });
  }
  return facts_[name].is_wrapper.emplace(result);
}

// A wrapper contains itself if it is on a cycle of wrappers. One that is decided already is on no
// cycle with the others, or they would have been decided with it.
void SelfContaining::decide_from(core::TyNameId root) {
  std::vector<core::TyNameId> names{root};
  facts_[root].node = 0;
  Graph holds;
  while (holds.size() < names.size()) {
    const core::TyNameId name = names[holds.size()];
    holds.add_node();
    each_held(sole_argument(name), [&](core::TyNameId held) {
      if (!is_wrapper(held)) return false;
      Facts& facts = facts_[held];
      if (facts.contains_itself) return true;
      if (facts.node == UINT32_MAX) {
        facts.node = static_cast<std::uint32_t>(names.size());
        names.push_back(held);
      }
      holds.add_edge(facts.node);
      return true;
    });
  }
  const Graph cycles = strong_components(holds);
  for (Graph::Node cycle = 0; cycle < cycles.size(); ++cycle) {
    const std::span<const Graph::Node> members = cycles.successors(cycle);
    const bool is_cycle =
        members.size() > 1 || std::ranges::count(holds.successors(members[0]), members[0]) > 0;
    for (const Graph::Node member : members) facts_[names[member]].contains_itself = is_cycle;
  }
}

}  // namespace simile::mono
