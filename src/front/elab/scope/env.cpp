#include "front/elab/scope/env.h"

#include <array>
#include <bit>

namespace simile::elab {
namespace {

constexpr std::size_t kLongestUnindexed = 8;

std::size_t first_slot(Key key, std::size_t slots) {
  return hash_combine(0, index_of(key)) & (slots - 1);
}

}  // namespace

std::string_view noun_for(Space space) {
  static constexpr std::array<std::string_view, kSpaces> kNouns{"value",     "type",    "structure",
                                                                "signature", "functor", "fixity"};
  return kNouns[static_cast<std::size_t>(space)];
}

std::uint32_t Env::find(Key key) const {
  if (slots.empty()) {
    for (const Entry& entry : entries) {
      if (entry.key == key) return entry.id;
    }
    return kUnbound;
  }
  for (std::size_t at = first_slot(key, slots.size()); slots[at] != kUnbound;
       at = (at + 1) & (slots.size() - 1)) {
    if (entries[slots[at]].key == key) return entries[slots[at]].id;
  }
  return kUnbound;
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

EnvId Envs::add_like(EnvId model, std::span<const Entry> entries) {
  Env env = structures[model];
  env.entries = arena.copy(entries);
  return structures.add(env);
}

void Scope::bind(Entry entry) {
  const std::size_t key = index_of(entry.key);
  if (key >= newest_.size()) newest_.resize(2 * key + 1);
  stack_.push_back({entry, std::exchange(newest_[key], mark())});
}

void Scope::pop_to(Mark mark) {
  for (; stack_.size() > mark; stack_.pop_back()) {
    newest_[index_of(stack_.back().entry.key)] = stack_.back().hidden;
  }
}

void Scope::erase(Mark from, Mark to) {
  if (from == to) return;
  const std::vector<Entry> kept = visible_since(to);
  pop_to(from);
  for (const Entry& entry : kept) bind(entry);
}

std::vector<Entry> Scope::visible_since(Mark mark) const {
  std::vector<Entry> entries;
  entries.reserve(stack_.size() - mark);
  for (Mark place = mark; place < stack_.size(); ++place) {
    if (place_of(stack_[place].entry.key) == place) entries.push_back(stack_[place].entry);
  }
  return entries;
}

}  // namespace simile::elab
