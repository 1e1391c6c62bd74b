// Numbers distinct sequences, such as the sets of items that are an automaton's states.
#pragma once

#include <cstdint>
#include <vector>

#include "support/hash.h"

namespace simile::spec {

using Numbers = std::vector<std::uint32_t>;

class Sequences {
 public:
  // A new sequence gets the next number, from 0.
  std::uint32_t intern(const Numbers& sequence) {
    return index_of(index_.intern(
        hash_ids(0, sequence), [&](Id id) { return store_[id] == sequence; },
        [&] { return store_.add(sequence); }));
  }
  // `intern` may move the result.
  const Numbers& operator[](std::uint32_t number) const { return store_[id_at<Id>(number)]; }
  std::uint32_t size() const { return store_.size(); }

 private:
  enum class Id : std::uint32_t {};

  Store<Id, Numbers> store_;
  HashIndex<Id> index_;
};

}  // namespace simile::spec
