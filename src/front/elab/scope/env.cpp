#include "front/elab/scope/env.h"

#include <array>
#include <bit>
#include <unordered_set>

namespace simile::elab {
namespace {

constexpr std::size_t kLongestUnindexed = 8;

std::size_t first_slot(Key key, std::size_t slots) {
  return hash_combine(0, index_of(key)) & (slots - 1);
}

}  // namespace

void keep_last_of_each(std::vector<Entry>& entries) {
  std::unordered_set<Key> seen;
  std::ranges::reverse(entries);
  std::erase_if(entries, [&](const Entry& entry) { return !seen.insert(entry.key).second; });
  std::ranges::reverse(entries);
}

std::string_view noun_for(Space space) {
  static constexpr std::array<std::string_view, kSpaces> kNouns{"value",     "type",    "structure",
                                                                "signature", "functor", "fixity"};
  return kNouns[static_cast<std::size_t>(space)];
}

std::uint32_t Env::find_own(Key key) const {
  if (slots.empty()) {
    for (const Entry& entry : own) {
      if (entry.key == key) return entry.id;
    }
    return kUnbound;
  }
  for (std::size_t at = first_slot(key, slots.size()); slots[at] != kUnbound;
       at = (at + 1) & (slots.size() - 1)) {
    if (own[slots[at]].key == key) return own[slots[at]].id;
  }
  return kUnbound;
}

std::uint32_t Env::find(Key key) const {
  const std::uint32_t id = find_own(key);
  return id != kUnbound || underlay == nullptr ? id : underlay->env.find(key);
}

std::size_t Env::size() const {
  return own.size() + (underlay == nullptr ? 0 : underlay->env.size());
}

std::span<const Entry> Env::entries() const {
  if (underlay == nullptr) return own;
  if (underlay->all.empty()) {
    for (const Env* layer = this; layer != nullptr;
         layer = layer->underlay == nullptr ? nullptr : &layer->underlay->env)
      underlay->all.insert(underlay->all.begin(), layer->own.begin(), layer->own.end());
    keep_last_of_each(underlay->all);
  }
  return underlay->all;
}

EnvId Envs::add(std::span<const Entry> distinct_entries) {
  std::vector<std::uint32_t> slots;
  if (distinct_entries.size() > kLongestUnindexed) {
    slots.assign(std::bit_ceil(2 * distinct_entries.size()), kUnbound);
    for (std::uint32_t i = 0; i < distinct_entries.size(); ++i) {
      std::size_t at = first_slot(distinct_entries[i].key, slots.size());
      while (slots[at] != kUnbound) at = (at + 1) & (slots.size() - 1);
      slots[at] = i;
    }
  }
  return structures.add({arena.copy(distinct_entries), arena.copy(slots)});
}

// Each layer is less than half the size of the next, so a search goes through few of them.
EnvId Envs::add_over(EnvId opened, std::vector<Entry> distinct_entries) {
  const Env* below = &structures[opened];
  while (below != nullptr && below->own.size() <= 2 * distinct_entries.size()) {
    distinct_entries.insert(distinct_entries.begin(), below->own.begin(), below->own.end());
    keep_last_of_each(distinct_entries);
    below = below->underlay == nullptr ? nullptr : &below->underlay->env;
  }
  const Underlay* underlay = below == nullptr ? nullptr : &underlays.emplace_back(Underlay{*below});
  const EnvId made = add(distinct_entries);
  structures[made].underlay = underlay;
  return made;
}

EnvId Envs::add_like(EnvId model, std::span<const Entry> entries) {
  Env env = structures[model];
  if (std::exchange(env.underlay, nullptr) != nullptr) env.slots = structures[add(entries)].slots;
  env.own = arena.copy(entries);
  return structures.add(env);
}

std::uint32_t Envs::redeclare(Entry module, std::uint32_t position) {
  const auto placed = [&](auto copy) {
    copy.declared_at = position;
    return copy;
  };
  const Space space = space_of(module.key);
  if (space == Space::Structure)
    return index_of(structures.add(placed(structures[EnvId{module.id}])));
  if (space == Space::Signature)
    return index_of(signatures.add(placed(signatures[SignatureId{module.id}])));
  functors.push_back(placed(functors[module.id]));
  return static_cast<std::uint32_t>(functors.size() - 1);
}

std::uint32_t Envs::declared_at(Entry entry) const {
  if (entry.id == kUnbound) return 0;
  switch (space_of(entry.key)) {
    case Space::Value: return values[ValueId{entry.id}].declared.begin;
    case Space::Type: return types[TyStrId{entry.id}].declared.begin;
    case Space::Structure: return structures[EnvId{entry.id}].declared_at;
    case Space::Signature: return signatures[SignatureId{entry.id}].declared_at;
    case Space::Functor: return functors[entry.id].declared_at;
    case Space::Fixity: break;
  }
  return 0;
}

}  // namespace simile::elab
