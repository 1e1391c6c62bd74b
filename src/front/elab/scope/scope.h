// The environment that declarations are being added to. Rules reach it through a ScopeFrame.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "front/elab/scope/env.h"

namespace simile::elab {

// A stack of bindings, with a table that finds the newest for a key in one step. A large structure
// that is opened takes one place, and is searched instead of being copied.
class Scope {
 public:
  using Mark = std::uint32_t;  // A place in the stack, from 1.

  explicit Scope(Envs& envs) : envs_(envs) {}

  Mark mark() const { return static_cast<Mark>(stack_.size()); }
  // Returns 0 if it is unbound, or is bound only by the `open` of a large structure.
  Mark place_of(Key key) const {
    return index_of(key) < newest_.size() ? newest_[index_of(key)] : 0;
  }
  const Entry& operator[](Mark place) const { return stack_[place].entry; }
  // A number that the Observer may keep with a binding. It starts as 0.
  std::uint32_t& note(Mark place) { return stack_[place].note; }
  // Returns kUnbound unless `key` has been bound since `floor`.
  std::uint32_t find(Key key, Mark floor) const {
    const Mark place = place_of(key);
    if (!opened_.empty()) {
      if (const std::uint32_t id = find_opened(key, std::max(place, floor)); id != kUnbound)
        return id;
    }
    return place >= floor ? stack_[place].entry.id : kUnbound;
  }

  void bind(Entry entry);
  void open(EnvId env);
  void pop_to(Mark mark);
  // Removes the bindings in [from, to) and keeps the later ones, as the end of a `local` does.
  void erase(Mark from, Mark to);
  // The bindings since `mark` that are not hidden by later ones.
  std::vector<Entry> visible_since(Mark mark) const;
  // Takes the bindings since `mark` out of scope, and makes a structure of all but the fixities.
  EnvId close_structure(Mark mark);

 private:
  static constexpr Key kOpened = kNone<Key>;  // The key of an entry whose id is an opened EnvId.

  struct Binding {
    Entry entry;
    Mark hidden;  // The older binding of the same key, or 0.
    std::uint32_t note = 0;
  };

  std::uint32_t find_opened(Key key, Mark floor) const;
  std::vector<Entry> stacked_since(Mark mark) const;
  std::vector<Entry> spelt_out(std::vector<Entry> stacked) const;

  Envs& envs_;
  std::vector<Binding> stack_{1};
  std::vector<Mark> newest_;
  std::vector<Mark> opened_;  // The places of the kOpened entries.
};

}  // namespace simile::elab
