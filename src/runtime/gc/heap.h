// The ML heap: its spaces, allocation from C, and when to collect. README.md has the design.
#pragma once

#include <cstdint>
#include <span>

#include "abi/machine.h"
#include "runtime/control/settings.h"
#include "runtime/export.h"
#include "runtime/gc/finalizers.h"
#include "runtime/gc/image.h"
#include "runtime/gc/large_space.h"
#include "runtime/gc/layout.h"
#include "runtime/gc/nursery_policy.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

// A region that is filled from its beginning.
struct Space {
  Region region;
  Word* top = nullptr;
  Word touched = 0;  // How many bytes may be resident, as of the last clear().

  Region used() const { return {region.begin, address_of(top) - region.begin}; }
  void clear() {
    touched = std::max(touched, used().size);
    top = words_at(region.begin);
  }
  // Gives back the memory past the first `bytes`.
  void trim(Word bytes);
};

struct Statistics {
  Word minor_collections = 0;
  Word major_collections = 0;
  Word minor_nanoseconds = 0;
  Word major_nanoseconds = 0;
  Word bytes_allocated = 0;
  Word bytes_promoted = 0;
  Word bytes_copied_by_majors = 0;
  Word last_bytes_live = 0;
  Word max_bytes_live = 0;
};

class Heap {
 public:
  static constexpr Word kLargeObjectBytes = 256 * kKiB;

  // Reserves the heap's addresses, and sets up State and the ML stack.
  void open(const Settings& settings, const abi::ImageHeader& image);
  void close();

  // Makes an object whose payload is not initialised. This may collect first.
  Word* allocate(Word header) {
    const Word words = object_words(header);
    if (words >= kLargeObjectBytes / sizeof(Word)) [[unlikely]] {
      return allocate_large(header);
    }
    if (is_nursery_full()) [[unlikely]] {
      collect();
    }
    // Memory is reserved well past the nursery's limit, so any small object fits.
    Word* object = state().allocation;
    state().allocation += words;
    *object = header;
    return object;
  }

  // Gives the newest object a header of smaller size.
  static void shrink_newest(Word* object, Word header) {
    *object = header;
    if (is_young(address_of(object))) state().allocation = object + object_words(header);
  }

  bool is_nursery_full() const { return state().allocation > limit_; }
  // Makes the next limit check collect.
  void request_collection() { state().limit = limit_ = nullptr; }
  // Undoes an interrupt's zeroing of State::limit.
  void restore_limit() const { state().limit = limit_; }

  // Runs a minor collection, or a major one if that is due.
  void collect();
  void collect_minor();
  // It also makes sure that there is room for a large object of `wanted` bytes.
  void collect_major(Word wanted = 0);
  // Collects, then gives all unused memory back to the system.
  void pack();
  // Makes the heap whole after the program has been stopped at any point, and its stack emptied.
  void recover();

  // Ends the program if an object of this size could never be allocated.
  void check_fits(Word bytes) const {
    if (bytes > settings_.max_heap) fail_exhausted();
  }

  // Visits the slots that C code holds.
  template <class Visit>
  void for_each_runtime_root(Visit&& visit) {
    for (Word* slot : held_) visit(slot);
    for (Word* slot : {&interrupt_handler, &recovery, &caught}) visit(slot);
    for (Word& callback : callbacks) visit(&callback);
  }

  // Calls a closure of type unit -> unit, which must not raise.
  void apply(Word closure) const { image().enter(words_at(closure)[1], closure, &state()); }

  std::span<Word> globals() const { return {image().globals, image().global_count}; }
  Settings& settings() { return settings_; }
  const Statistics& statistics() const { return statistics_; }
  Word bytes_allocated() const {
    return statistics_.bytes_allocated + address_of(state().allocation) - nursery_.begin;
  }
  // Prints the statistics if SIMILE_GC_STATS asks for it.
  void report_statistics() const;

  // Checks every root and old object, and ends the program at the first fault. The nursery must be
  // empty.
  void validate();

  Word interrupt_handler = 0;  // The closure that runs signal handlers and finalisers.
  Word recovery = 0;           // The closure that takes over when a limit is reached.
  Word caught = 0;             // The last exception that a handler has named.
  Buffer<Word> callbacks;      // The closures that C can call.
  Finalizers finalizers;

 private:
  friend class Root;
  friend class Validator;

  void open_young_generation();
  void open_old_generation(Word space_size);
  Word* allocate_large(Word header);
  [[noreturn]] void fail_exhausted() const;
  bool is_major_due() const;
  Word bytes_since_major() const { return promoted_.used().size + large_.bytes() - large_live_; }
  Space& survivors() { return semispaces_[current_]; }
  Word max_nursery() const { return std::min(NurseryPolicy::kMaxSize, settings_.max_heap / 4); }
  void check_live(Word live, Word wanted);
  Word most_between_majors() const;
  void plan_next_major(Word wanted);
  void restart_nursery(Word survived);

  Settings settings_;
  Statistics statistics_;
  Buffer<Word*> held_;  // The variables that each Root names.

  Region young_;         // The Mutator, and then the nursery's room.
  Region nursery_room_;  // Where the nursery may lie.
  NurseryPolicy nursery_policy_;
  Region nursery_;
  Word* limit_ = nullptr;  // What State::limit is while no interrupt has zeroed it.

  // The old generation has, in order of address: a semispace, the promoted space, a semispace and
  // the large objects. So the two spaces that a major collection empties are always one range.
  Region old_;
  Space semispaces_[2];  // One holds the survivors of the last major collection.
  unsigned current_ = 0;
  Space promoted_;  // What minor collections have copied since the last major one.
  LargeSpace large_;

  Word large_live_ = 0;  // The bytes in large objects after the last major collection.
  Word allowance_ = 0;   // How large bytes_since_major() may grow.
  Word minor_cost_ = 0;  // The bytes that the last collection of each kind copied or scanned.
  Word major_cost_ = 0;
  Word stress_countdown_ = 0;  // Minor collections until the next major one.
  Word overdraft_ = 0;         // How far live data may exceed the limit after a recovery.
  bool is_recovering_ = false;
};

extern Heap heap;

// Keeps a C variable up to date while collections move the object that it names.
class Root {
 public:
  explicit Root(Word& variable) { heap.held_.push(&variable); }
  Root(const Root&) = delete;
  Root& operator=(const Root&) = delete;
  ~Root() { heap.held_.pop(); }
};

SIMILE_EXPORT Word simile_allocate(Word header);

}  // namespace simile::runtime
