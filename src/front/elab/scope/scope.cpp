#include "front/elab/scope/scope.h"

#include <utility>

namespace simile::elab {
namespace {

// Searching an opened structure slows every look-up, so only a few large ones are not copied.
constexpr std::size_t kLargestCopied = 512;
constexpr std::size_t kMaxSearched = 8;

}  // namespace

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
