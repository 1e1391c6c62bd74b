#include "apps/step/names.h"

#include <algorithm>
#include <array>
#include <set>

namespace simile::step {

Names Names::following(const Names& previous) {
  Names names;
  for (const auto& [entity, id] : previous.free_) names.earlier_[entity] = previous.names_[id];
  return names;
}

NameId Names::free(const Entity& entity, std::string_view spelling) {
  if (const auto known = free_.find(entity); known != free_.end()) return known->second;
  const auto earlier = earlier_.find(entity);
  return free_[entity] =
             names_.add(earlier != earlier_.end() ? earlier->second : Name{std::string(spelling)});
}

NameId Names::binder(std::string_view spelling) {
  return names_.add({.spelling = std::string(spelling), .is_binder = true});
}

void Names::keep_apart(NameId binder, NameId used) {
  if (spelling(binder) == spelling(used)) names_[binder].rivals.push_back(used);
}

void Names::settle() {
  std::set<std::pair<std::string_view, unsigned>> taken;
  for (const Name& name : names_) {
    if (!name.is_binder) taken.emplace(name.spelling, name.number);
  }
  for (Name& name : names_) {
    if (name.is_binder || name.number != 0) continue;
    while (!taken.emplace(name.spelling, ++name.number).second) continue;
  }
  // A binder's rivals are free, or bound further out and so earlier.
  for (Name& name : names_) {
    if (name.number != 0) continue;
    const auto has_number = [&](NameId rival) { return names_[rival].number == name.number; };
    name.number = 1;
    while (std::ranges::any_of(name.rivals, has_number)) ++name.number;
  }
  earlier_.clear();
}

std::string Names::text(NameId id) const {
  const Name& name = names_[id];
  return name.number > 1 ? name.spelling + subscript(name.number) : name.spelling;
}

std::string Names::text(const Entity& entity) const {
  const auto known = free_.find(entity);
  return known == free_.end() ? "" : text(known->second);
}

std::string subscript(std::size_t number) {
  static constexpr std::array kDigits = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
  std::string text;
  for (const char digit : std::to_string(number)) text += kDigits[digit - '0'];
  return text;
}

}  // namespace simile::step
