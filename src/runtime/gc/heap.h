// The ML heap: its spaces, allocation from C, and when to collect. README.md has the design.
#pragma once

#include <cstdint>
#include <span>

#include "abi/machine.h"
#include "runtime/control/settings.h"
#include "runtime/debug/profiler.h"
#include "runtime/export.h"
#include "runtime/gc/block_pool.h"
#include "runtime/gc/budget.h"
#include "runtime/gc/compact.h"
#include "runtime/gc/finalizers.h"
#include "runtime/gc/image.h"
#include "runtime/gc/large_space.h"
#include "runtime/gc/layout.h"
#include "runtime/gc/marks.h"
#include "runtime/gc/mutator.h"
#include "runtime/gc/nursery.h"
#include "runtime/gc/nursery_policy.h"
#include "runtime/gc/old_space.h"
#include "runtime/os/memory.h"

namespace simile::runtime {

struct Statistics {
  Word minor_collections = 0;
  Word major_collections = 0;
  Word minor_nanoseconds = 0;
  Word major_nanoseconds = 0;
  Word bytes_allocated = 0;
  Word bytes_promoted = 0;
  Word bytes_marked = 0;
  Word bytes_moved_by_majors = 0;
  Word last_bytes_live = 0;
  Word max_bytes_live = 0;
};

class Heap {
 public:
  static constexpr Word kLargeObjectBytes = 256 * kKiB;
  static_assert(kLargeObjectBytes + 2 * abi::kAllocationSlack <= Nursery::kOverrun);

  // Sets up the nursery, State and the ML stack.
  void open(const Settings& settings, const abi::ImageHeader& image);
  void close();
  // Does nothing if the limit is already lower.
  void lower_limit(Word max_heap);

  // Makes an object whose payload is not initialised. This may collect first.
  Word* allocate(Word header) { return allocate(header, object_words(header)); }
  Word* allocate(Word header, Word words) {
    if (is_profiling) [[unlikely]] {
      profile_allocation(words * sizeof(Word));
    }
    if (words >= kLargeObjectBytes / sizeof(Word)) [[unlikely]] {
      return allocate_large(header);
    }
    if (is_nursery_full()) [[unlikely]] {
      collect();
    }
    // Memory is usable well past the nursery's limit, so any small object fits.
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

  // Visits the slots that C code holds, each once.
  template <class Visit>
  void for_each_runtime_root(Visit&& visit) {
    for (Word* const& slot : held_) {
      if (std::find(held_.begin(), held_.end(), slot) == &slot) visit(slot);
    }
    for (Word* slot : {&interrupt_handler, &recovery}) visit(slot);
    for (Word& callback : callbacks) visit(&callback);
  }

  // Visits each root of a major collection once. It removes the stack's watermarks.
  template <class Visit>
  void for_each_root(Visit&& visit) {
    ml_stack().scan(Frames::All, visit);
    for_each_runtime_root(visit);
    for (Word& global : globals()) visit(&global);
    finalizers.include_old();
    finalizers.for_each_action(visit);
  }

  // Calls a closure of type unit -> unit, which must not raise.
  void apply(Word closure) const { image().enter(words_at(closure)[1], closure, &state()); }

  std::span<Word> globals() const { return {image().globals, image().global_count}; }
  Settings& settings() { return settings_; }
  const Statistics& statistics() const { return statistics_; }
  Word bytes_allocated() const { return statistics_.bytes_allocated + nursery_.used().size; }
  // The room that old objects take, dead or alive.
  Word bytes_held() const { return old_.bytes() + large_.bytes(); }
  // Whether the limit leaves this much for a table of the collector's.
  bool has_room_for(Word bytes) const { return bytes_held() + bytes <= budget_.capacity(); }
  // Prints the statistics if SIMILE_GC_STATS asks for it.
  void report_statistics() const;

  // Checks every root and reachable object, and ends the program at the first fault. The nursery
  // must be empty.
  void validate() const;

  Word interrupt_handler = 0;  // The closure that runs signal handlers and finalisers.
  Word recovery = 0;           // The closure that takes over when a limit is reached.
  Word caught = 0;             // The last exception that a handler has named, held weakly.
  Buffer<Word> callbacks;      // The closures that C can call.
  Finalizers finalizers;

 private:
  friend class Root;

  Word* allocate_large(Word header);
  [[noreturn]] void fail_exhausted() const;
  bool is_major_due() const;
  // Returns false if the heap is full.
  bool try_major(Word wanted, bool is_recovering);
  Compaction choose_compaction(Word wanted) const;
  Word next_major_cost() const;
  void finish_collection(Word survived);

  Settings settings_;
  Statistics statistics_;
  Buffer<Word*> held_;  // The variables that each Root names.

  Nursery nursery_;
  NurseryPolicy nursery_policy_;
  Word* limit_ = nullptr;  // What State::limit is while no interrupt has zeroed it.

  BlockPool pool_;
  OldSpace old_{pool_};
  LargeSpace large_{pool_};
  Marks marks_;
  Budget budget_;

  Word promoted_ = 0;    // The bytes that minor collections have copied since the last major one.
  Word minor_cost_ = 0;  // The bytes that the last collection of each kind copied or scanned.
  Word major_cost_ = 0;
  Word stress_countdown_ = 0;  // Minor collections until the next major one.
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
