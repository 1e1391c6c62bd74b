// Actions to run once an object has died.
#pragma once

#include <cstddef>

#include "runtime/os/memory.h"

namespace simile::runtime {

class Finalizers {
 public:
  // Holds `key` weakly and `action` strongly.
  void add(Word key, Word action) { waiting_.push({key, action}); }

  bool any_ready() const { return !ready_.empty(); }
  Word take_ready() {
    old_ready_ = std::min(old_ready_, ready_.size() - 1);
    return ready_.pop();
  }

  void clear() {
    waiting_.clear();
    ready_.clear();
    old_waiting_ = old_ready_ = 0;
  }

  // Makes the next collection look at the entries that earlier ones have seen.
  void include_old() { old_waiting_ = old_ready_ = 0; }

  template <class Visit>
  void for_each_action(Visit&& visit) {
    for (std::size_t i = old_waiting_; i < waiting_.size(); ++i) visit(&waiting_[i].action);
    for (std::size_t i = old_ready_; i < ready_.size(); ++i) visit(&ready_[i]);
  }

  template <class Visit>
  void for_each_key(Visit&& visit) {
    for (Entry& entry : waiting_) visit(&entry.key);
  }

  // `survivor(key)` is the key's new address, or 0 if it has died.
  template <class Survivor>
  void update_keys(Survivor&& survivor) {
    std::size_t kept = old_waiting_;
    for (std::size_t i = old_waiting_; i < waiting_.size(); ++i) {
      const Entry entry = {survivor(waiting_[i].key), waiting_[i].action};
      if (entry.key != 0) {
        waiting_[kept++] = entry;
      } else {
        ready_.push(entry.action);
      }
    }
    waiting_.resize(kept);
    old_waiting_ = kept;
    old_ready_ = ready_.size();
  }

 private:
  struct Entry {
    Word key;
    Word action;
  };

  Buffer<Entry> waiting_;
  Buffer<Word> ready_;
  // How many entries at the start of each list are known not to point into the nursery.
  std::size_t old_waiting_ = 0;
  std::size_t old_ready_ = 0;
};

}  // namespace simile::runtime
