// The names in one row of a trace. Different things never share a name, and no binder captures one:
// a later `x` becomes `x₂`. A thing keeps its name for as long as it stays in view.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/store.h"

namespace simile::step {

enum class NameId : std::uint32_t {};

// What a name that is not bound within the row stands for.
struct Entity {
  enum class Kind : std::uint8_t { Object, Constructor, Library };
  Kind kind;
  std::uint64_t number;  // An object's serial, a ConId, or a number for the library's value.
  std::string spelling;  // Only for Library, so that `map` and `List.map` both stay as they are.

  auto operator<=>(const Entity&) const = default;
};

class Names {
 public:
  Names() = default;
  // The names for the row after `previous`, in which things keep the names that they had there.
  static Names following(const Names& previous);

  NameId free(const Entity& entity, std::string_view spelling);
  NameId binder(std::string_view spelling);
  // `used` occurs within the scope of `binder`, and is something else.
  void keep_apart(NameId binder, NameId used);

  // Numbers the names that were added since the last call.
  void settle();
  const std::string& spelling(NameId id) const { return names_[id].spelling; }
  std::string text(NameId id) const;
  // The entity's name in this row, or an empty string if the row does not show it.
  std::string text(const Entity& entity) const;

 private:
  struct Name {
    std::string spelling;
    unsigned number = 0;  // From 1, once it is settled.
    bool is_binder = false;
    std::vector<NameId> rivals;
  };

  Store<NameId, Name> names_;
  std::map<Entity, NameId> free_;
  std::map<Entity, Name> earlier_;
};

std::string subscript(std::size_t number);

}  // namespace simile::step
