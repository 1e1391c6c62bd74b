#include "runtime/gc/heap.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <utility>

#include "runtime/control/failure.h"
#include "runtime/control/interrupts.h"
#include "runtime/control/recovery.h"
#include "runtime/gc/promote.h"
#include "runtime/gc/slots.h"
#include "runtime/os/clock.h"

namespace simile::runtime {

Heap heap;

namespace {

// Adds its lifetime to a total, and hides the collector's system calls from errno.
class Pause {
 public:
  explicit Pause(Word& total) : total_(total) { is_collecting = true; }
  ~Pause() {
    is_collecting = false;
    total_ += read_clock(CLOCK_MONOTONIC) - start_;
    errno = errno_;
  }

 private:
  Word& total_;
  std::int64_t start_ = read_clock(CLOCK_MONOTONIC);
  int errno_ = errno;
  CollectionTimer cpu_timer_;
};

}  // namespace

void Heap::open(const Settings& settings, const abi::ImageHeader& image) {
  settings_ = settings;
  running_image = &image;
  statistics_ = {};
  promoted_ = minor_cost_ = major_cost_ = stress_countdown_ = 0;
  budget_ = Budget(settings.max_heap);
  nursery_policy_ = {};
  nursery_.open(budget_.max_nursery(), settings.stress);
  nursery_.restart(nursery_policy_.size());
  state().limit = limit_ = nursery_.end();
  frame_table.open();
  ml_stack().open(settings.max_stack);
  remembered_set().clear();
}

void Heap::close() {
  finalizers.clear();
  callbacks.clear();
  interrupt_handler = 0;
  ml_stack().close();
  nursery_.close();
  while (!old_.chunks.empty()) old_.free_chunk(old_.chunks.pop());
  large_.sweep(/*poisons=*/false);
  pool_.trim(0, 0);
}

void Heap::lower_limit(Word max_heap) {
  settings_.max_heap = std::min(settings_.max_heap, max_heap);
  budget_ = Budget(settings_.max_heap);
}

// An optimised recursion that builds a list is a loop, and fills the heap rather than the stack.
void Heap::fail_exhausted() const {
  try_to_recover(Mishap::HeapExhausted);
  fail(
      "out of memory: the program needs more than %lu MiB of heap\n"
      "hint: look for a recursion that never ends, or raise SIMILE_MAX_HEAP",
      settings_.max_heap / kMiB);
}

Word* Heap::allocate_large(Word header) {
  const Word bytes = object_bytes(header);
  check_fits(bytes);
  if (settings_.stress || bytes_held() + bytes > budget_.target()) collect_major(bytes);
  Word* object = large_.allocate(bytes, has_pointers(header));
  if (object == nullptr) {
    pack();
    object = large_.allocate(bytes, has_pointers(header));
  }
  if (object == nullptr) {
    try_to_recover(Mishap::HeapExhausted);
    fail_for_lack_of_memory();
  }
  statistics_.bytes_allocated += bytes;
  *object = header;
  return object;
}

bool Heap::is_major_due() const {
  if (bytes_held() > budget_.target() || !remembered_set().is_complete()) return true;
  if (settings_.stress) return stress_countdown_ == 0;
  // A dead object in the old generation keeps its young successors alive, which makes minor
  // collections copy every cell of a lazy stream. A small heap is then cheaper to collect whole.
  return minor_cost_ > nursery_.size() / 4 && minor_cost_ > 4 * major_cost_;
}

void Heap::collect() {
  if (is_major_due()) {
    collect_major();
  } else {
    collect_minor();
  }
}

void Heap::collect_minor() {
  const Pause pause(statistics_.minor_nanoseconds);
  const Word before = old_.bytes();
  const Word plain = promote_young(old_);
  const Word kept = old_.bytes() - before;
  minor_cost_ = kept - plain + plain / 4;
  promoted_ += kept;
  ++statistics_.minor_collections;
  statistics_.bytes_promoted += kept;
  if (settings_.messages) std::fprintf(stderr, "[minor collection: %lu bytes kept]\n", kept);
  --stress_countdown_;
  finish_collection(minor_cost_);
}

void Heap::collect_major(Word wanted) {
  if (!try_major(wanted, /*is_recovering=*/false)) fail_exhausted();
}

bool Heap::try_major(Word wanted, bool is_recovering) {
  const Pause pause(statistics_.major_nanoseconds);
  const Word before = old_.bytes();
  marks_.mark(old_, large_, nursery_.used());
  statistics_.bytes_moved_by_majors += compact(marks_, old_, large_, choose_compaction(wanted));
  large_.sweep(settings_.stress);

  const Word live = marks_.live_bytes + large_.bytes();
  ++statistics_.major_collections;
  statistics_.bytes_marked += marks_.live_bytes;
  statistics_.last_bytes_live = live;
  statistics_.max_bytes_live = std::max(statistics_.max_bytes_live, live);
  if (settings_.messages) std::fprintf(stderr, "[major collection: %lu bytes live]\n", live);

  major_cost_ = next_major_cost();
  stress_countdown_ = 8 + major_cost_ / 64;
  const bool fits = budget_.plan({bytes_held(), major_cost_, wanted, is_recovering});
  pool_.trim(2 * left_of(budget_.target(), bytes_held()) + nursery_.size(),
             settings_.max_heap / 64);
  nursery_policy_.note_deaths(std::exchange(promoted_, 0), left_of(before, old_.bytes()));
  finish_collection(std::min(marks_.live_bytes, minor_cost_));
  minor_cost_ -= minor_cost_ / 16;  // It decays, so minor collections are tried again.
  if (settings_.stress) validate();
  return fits;
}

// The stress mode takes turns to move everything, to close every hole, and to leave many open.
Compaction Heap::choose_compaction(Word wanted) const {
  if (!settings_.stress) {
    return {budget_.tolerated_holes(marks_.live_bytes + large_.bytes() + wanted)};
  }
  const Word turn = statistics_.major_collections % 3;
  return {.tolerated_holes = turn == 2 ? marks_.live_bytes / 2 : 0,
          .evacuates = turn == 0,
          .poisons = true};
}

Word Heap::next_major_cost() const {
  Word cost = marks_.live_bytes + (ml_stack().words() + globals().size()) * sizeof(Word);
  large_.for_each_object([&](const Word* object) {
    cost += object_bytes(*object) / (has_pointers(*object) ? 1 : 16);
  });
  return cost;
}

// Nothing points into the nursery any longer.
void Heap::finish_collection(Word survived) {
  remembered_set().clear();
  ml_stack().place_watermarks();
  const Word used = nursery_.used().size;
  statistics_.bytes_allocated += used;
  nursery_policy_.note_collection(used, survived, budget_.nursery_cap());
  nursery_.restart(nursery_policy_.size());
  state().limit = limit_ = nursery_.end();
  if (finalizers.any_ready()) request_interrupt();
  keep_interrupt();
}

void Heap::pack() {
  collect_major();
  pool_.trim(0, 0);
  marks_.release();
  nursery_.release_pages();
}

// A major collection does not need the remembered set. The allocation pointer may be stale, so it
// is taken to be as far on as it can be.
void Heap::recover() {
  held_.clear();
  ml_stack().shrink();
  state().allocation = nursery_.end() + (kLargeObjectBytes + abi::kAllocationSlack) / sizeof(Word);
  nursery_policy_ = {};
  try_major(0, /*is_recovering=*/true);
}

void Heap::report_statistics() const {
  if (!settings_.statistics) return;
  const Statistics& s = statistics_;
  std::fprintf(stderr,
               "allocated %lu MiB; nursery %lu KiB; most live %lu KiB\n"
               "minor collections: %lu, copying %lu MiB in %lu ms\n"
               "major collections: %lu, marking %lu MiB and moving %lu MiB in %lu ms\n",
               bytes_allocated() / kMiB, nursery_.size() / kKiB, s.max_bytes_live / kKiB,
               s.minor_collections, s.bytes_promoted / kMiB, s.minor_nanoseconds / 1'000'000,
               s.major_collections, s.bytes_marked / kMiB, s.bytes_moved_by_majors / kMiB,
               s.major_nanoseconds / 1'000'000);
}

Word simile_allocate(Word header) {
  Word* object = heap.allocate(header);
  const Word payload = object_words(header) - 1;
  if (has_pointers(header) && is_young(address_of(object))) {
    std::memset(object + 1, 0, payload * sizeof(Word));
  } else if (payload != 0) {
    object[payload] = 0;
  }
  return address_of(object);
}

}  // namespace simile::runtime
