#include "front/model/links.h"

#include <map>

namespace simile::model {

void Links::add(const elab::Pairing& pairing) {
  const bool is_sharing = pairing.kind == elab::Pairing::Kind::Sharing;
  if (!is_sharing || space_of(name_) != elab::Space::Value)
    pair(pairing.first, pairing.second, is_sharing);
}

void Links::pair(elab::EnvId first, elab::EnvId second, bool is_sharing) {
  const elab::Env& wanted = envs_.structures[first];
  const elab::Env& actual = envs_.structures[second];
  // An instance of the same signature was linked to it when it became one.
  if (wanted.origin != kNone<elab::EnvId> && wanted.origin == actual.origin) return;
  if (first == second || !paired_.emplace(first, second, is_sharing).second) return;
  const elab::Entry specified{name_, wanted.find(name_)};
  const elab::Entry found{name_, actual.find(name_)};
  if (specified.id != elab::kUnbound && found.id != elab::kUnbound)
    links_.push_back({envs_.declared_at(specified), envs_.declared_at(found)});
  for (const elab::Entry& entry : wanted.entries()) {
    if (space_of(entry.key) != elab::Space::Structure) continue;
    const std::uint32_t member = actual.find(entry.key);
    if (member != elab::kUnbound) pair(elab::EnvId{entry.id}, elab::EnvId{member}, is_sharing);
  }
}

std::vector<std::uint32_t> Links::joined_to(std::uint32_t definition) const {
  return reached_from(definition, true, true);
}

std::vector<std::uint32_t> Links::specifications_of(std::uint32_t definition) const {
  return reached_from(definition, true, false);
}

std::vector<std::uint32_t> Links::implementations_of(std::uint32_t definition) const {
  return reached_from(definition, false, true);
}

std::vector<std::uint32_t> Links::reached_from(std::uint32_t definition, bool goes_up,
                                               bool goes_down) const {
  std::map<std::uint32_t, std::set<std::uint32_t>> neighbours;
  for (const auto [specification, implementation] : links_) {
    if (goes_down) neighbours[specification].insert(implementation);
    if (goes_up) neighbours[implementation].insert(specification);
  }
  std::vector<std::uint32_t> joined = {definition};
  std::set<std::uint32_t> seen = {definition};
  for (std::size_t i = 0; i < joined.size(); ++i) {
    for (const std::uint32_t next : neighbours[joined[i]]) {
      if (seen.insert(next).second) joined.push_back(next);
    }
  }
  joined.erase(joined.begin());
  return joined;
}

}  // namespace simile::model
