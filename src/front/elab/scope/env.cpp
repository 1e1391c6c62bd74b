#include "front/elab/scope/env.h"

#include <array>
#include <bit>
#include <unordered_set>

namespace simile::elab {
namespace {

constexpr std::size_t kLongestUnindexed = 8;
// Searching an opened structure slows every look-up, so only a few large ones are not copied.
constexpr std::size_t kLargestCopied = 512;
constexpr std::size_t kMaxSearched = 8;

std::size_t first_slot(Key key, std::size_t slots) {
  return hash_combine(0, index_of(key)) & (slots - 1);
}

void keep_last_of_each(std::vector<Entry>& entries) {
  std::unordered_set<Key> seen;
  std::ranges::reverse(entries);
  std::erase_if(entries, [&](const Entry& entry) { return !seen.insert(entry.key).second; });
  std::ranges::reverse(entries);
}

}  // namespace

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

std::uint32_t Scope::find_opened(Key key, Mark floor) const {
  for (auto place = opened_.rbegin(); place != opened_.rend() && *place >= floor; ++place) {
    const std::uint32_t id = envs_.structures[EnvId{stack_[*place].entry.id}].find(key);
    if (id != kUnbound) return id;
  }
  return kUnbound;
}

void Scope::bind(Entry entry) {
  if (entry.key == kOpened) return open(EnvId{entry.id});
  const std::size_t key = index_of(entry.key);
  if (key >= newest_.size()) newest_.resize(2 * key + 1);
  stack_.push_back({entry, std::exchange(newest_[key], mark())});
}

void Scope::open(EnvId id) {
  const Env& env = envs_.structures[id];
  if (env.size() > kLargestCopied && opened_.size() < kMaxSearched) {
    opened_.push_back(mark());
    stack_.push_back({{kOpened, index_of(id)}, 0});
  } else {
    for (const Entry& entry : env.entries()) bind(entry);
  }
}

void Scope::pop_to(Mark mark) {
  for (; stack_.size() > mark; stack_.pop_back()) {
    const Binding& top = stack_.back();
    if (top.entry.key == kOpened) {
      opened_.pop_back();
    } else {
      newest_[index_of(top.entry.key)] = top.hidden;
    }
  }
}

void Scope::erase(Mark from, Mark to) {
  if (from == to) return;
  const std::vector<Entry> kept = stacked_since(to);
  pop_to(from);
  for (const Entry& entry : kept) bind(entry);
}

// As `visible_since`, but an opened structure is still one entry, and may hide those before it.
std::vector<Entry> Scope::stacked_since(Mark mark) const {
  std::vector<Entry> entries;
  entries.reserve(stack_.size() - mark);
  for (Mark place = mark; place < stack_.size(); ++place) {
    const Entry& entry = stack_[place].entry;
    if (entry.key == kOpened || place_of(entry.key) == place) entries.push_back(entry);
  }
  return entries;
}

std::vector<Entry> Scope::spelt_out(std::vector<Entry> stacked) const {
  if (std::ranges::count(stacked, kOpened, &Entry::key) == 0) return stacked;
  std::vector<Entry> entries;
  for (const Entry& entry : stacked) {
    const std::span<const Entry> more =
        entry.key == kOpened ? envs_.structures[EnvId{entry.id}].entries() : std::span(&entry, 1);
    entries.insert(entries.end(), more.begin(), more.end());
  }
  keep_last_of_each(entries);
  return entries;
}

std::vector<Entry> Scope::visible_since(Mark mark) const { return spelt_out(stacked_since(mark)); }

EnvId Scope::close_structure(Mark mark) {
  std::vector<Entry> stacked = stacked_since(mark);
  pop_to(mark);
  std::erase_if(stacked, [](const Entry& entry) {
    return entry.key != kOpened && space_of(entry.key) == Space::Fixity;
  });
  const auto opened_size = [&](const Entry& entry) {
    return entry.key == kOpened ? envs_.structures[EnvId{entry.id}].size() : 0;
  };
  const auto largest = std::ranges::max_element(stacked, {}, opened_size);
  if (largest == stacked.end() || largest->key != kOpened) return envs_.add(stacked);
  const EnvId opened{largest->id};
  std::vector<Entry> entries = spelt_out({stacked.begin(), largest});
  std::erase_if(entries, [&](const Entry& entry) {
    return envs_.structures[opened].find(entry.key) != kUnbound;
  });
  const std::vector<Entry> later = spelt_out({largest + 1, stacked.end()});
  entries.insert(entries.end(), later.begin(), later.end());
  keep_last_of_each(entries);
  return envs_.add_over(opened, std::move(entries));
}

}  // namespace simile::elab
