#include "runtime/gc/heap.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <new>
#include <utility>

#include "runtime/control/failure.h"
#include "runtime/control/interrupts.h"
#include "runtime/control/recovery.h"
#include "runtime/gc/mutator.h"
#include "runtime/gc/slots.h"
#include "runtime/gc/tracer.h"
#include "runtime/os/clock.h"

namespace simile::runtime {

Heap heap;

namespace {

// Each space starts with small pages, so that a short program never pays for clearing a huge one.
constexpr Word kSmallPagedSize = NurseryPolicy::kMinSize;
constexpr Word kSpaceOffset = kHugePage - kSmallPagedSize;
constexpr Word kNurseryRoomSize = NurseryPolicy::kMaxSize + kHugePage;
constexpr Word kStressNurseryRoom = 4 * kMiB;

constexpr Word kMinAllowance = 4 * kMiB;
// What a program that has recovered from a full heap may add to it, so that it can free the rest.
constexpr Word kOverdraftStep = 256 * kKiB;
constexpr Word kMaxIdleSemispace = 32 * kMiB;

// It is neither a header nor a readable address, so any use of freed memory fails at once.
constexpr Word kPoison = 0xDEAD'DEAD'DEAD'DEA0;

void poison(Region region) { std::fill(words_at(region.begin), words_at(region.end()), kPoison); }

// Adds its lifetime to a total, and hides the collector's system calls from errno.
class Pause {
 public:
  explicit Pause(Word& total) : total_(total) {}
  ~Pause() {
    total_ += now() - start_;
    errno = errno_;
  }

 private:
  static Word now() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
  }

  Word& total_;
  Word start_ = now();
  int errno_ = errno;
  CollectionTimer cpu_timer_;
};

}  // namespace

void Space::trim(Word bytes) {
  const Word kept = std::max(bytes, used().size);
  if (touched <= kept + kHugePage) return;
  release({region.begin + kept, touched - kept + kHugePage});
  touched = kept + kHugePage;
}

void Heap::open(const Settings& settings, const abi::ImageHeader& image) {
  settings_ = settings;
  running_image = &image;
  open_young_generation();
  frame_table.open();
  ml_stack().open(settings.max_stack);
  remembered_set().clear();

  const Word max_heap = settings.max_heap;
  // A space must take all that plan_next_major allows, and two overfull nurseries.
  open_old_generation(max_heap + max_heap / 4 + 2 * (max_nursery() + kMiB));

  statistics_ = {};
  large_live_ = minor_cost_ = major_cost_ = stress_countdown_ = overdraft_ = 0;
  allowance_ = std::min(kMinAllowance, max_heap);
  nursery_policy_ = NurseryPolicy(max_nursery());
  nursery_ = {nursery_room_.begin, settings.stress ? 0 : nursery_policy_.size()};
  state().allocation = words_at(nursery_.begin);
  state().limit = limit_ = words_at(nursery_.end());
}

void Heap::open_young_generation() {
  static_assert(sizeof(Mutator) <= kSpaceOffset);
  const Word size = kSpaceOffset + kNurseryRoomSize;
  if (image().is_at_fixed_addresses) {
    young_ = {abi::kStateAddress, abi::kNurseryBegin + size - abi::kStateAddress};
    reserve_exactly(young_);
  } else {
    young_ = reserve(size, "SIMILE_MAX_HEAP");
  }
  nursery_room_ = young_.from(young_.size - kNurseryRoomSize);
  prefer_huge_pages(nursery_room_.from(kSmallPagedSize));
  current_state = new (words_at(young_.begin)) Mutator;
  state().young_bytes = young_.size;
}

void Heap::open_old_generation(Word space_size) {
  const Word size = round_up(kSpaceOffset + space_size, kHugePage);
  old_ = reserve(5 * size, "SIMILE_MAX_HEAP");
  Word next = old_.begin;
  const auto next_region = [&](Word bytes) {
    const Region region = Region{std::exchange(next, next + bytes), bytes}.from(kSpaceOffset);
    prefer_huge_pages(region.from(kSmallPagedSize));
    return region;
  };
  for (Space* space : {&semispaces_[0], &promoted_, &semispaces_[1]}) {
    *space = {.region = next_region(size)};
    space->top = words_at(space->region.begin);
  }
  large_.open(next_region(2 * size));
}

void Heap::close() {
  finalizers.clear();
  interrupt_handler = 0;
  ml_stack().close();
  mutator().~Mutator();
  unreserve(old_);
  unreserve(young_);
}

void Heap::fail_exhausted() const {
  try_to_recover(Mishap::HeapExhausted);
  fail(
      "out of memory: the program needs more than %lu MiB of heap\n"
      "hint: if it should, raise SIMILE_MAX_HEAP",
      settings_.max_heap / kMiB);
}

Word* Heap::allocate_large(Word header) {
  const Word bytes = object_bytes(header);
  check_fits(bytes);
  if (settings_.stress || bytes_since_major() + bytes > allowance_) collect_major(bytes);
  Word* object = large_.allocate(bytes, has_pointers(header));
  if (object == nullptr) fail_exhausted();
  statistics_.bytes_allocated += bytes;
  *object = header;
  return object;
}

bool Heap::is_major_due() const {
  if (bytes_since_major() > allowance_) return true;
  if (settings_.stress) return stress_countdown_ == 0;
  // A dead object in the old generation keeps its young successors alive, which makes minor
  // collections copy every cell of a lazy stream. A small heap is then cheaper to collect whole.
  return minor_cost_ > nursery_.size / 4 && minor_cost_ > 4 * major_cost_;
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
  Word* const before = promoted_.top;
  promoted_.top = trace_young(before);
  minor_cost_ = address_of(promoted_.top) - address_of(before);
  ++statistics_.minor_collections;
  statistics_.bytes_promoted += minor_cost_;
  if (settings_.messages) std::fprintf(stderr, "[minor collection: %lu bytes kept]\n", minor_cost_);
  --stress_countdown_;
  restart_nursery(minor_cost_);
}

void Heap::collect_major(Word wanted) {
  const Pause pause(statistics_.major_nanoseconds);
  Space& from = survivors();
  current_ = 1 - current_;
  const Word from_begin = std::min(from.region.begin, promoted_.region.begin);
  const Word from_end = std::max(from.region.end(), promoted_.region.end());
  survivors().top =
      trace_all({from_begin, from_end - from_begin}, large_.region(), survivors().top);
  if (settings_.stress) {
    poison(from.used());
    poison(promoted_.used());
  }
  large_.sweep(settings_.stress ? poison : [](Region /*block*/) {});
  const Word copied = survivors().used().size;
  const Word old_bytes = from.used().size + promoted_.used().size;
  nursery_policy_.note_deaths(promoted_.used().size, old_bytes - std::min(old_bytes, copied));
  from.clear();
  promoted_.clear();

  plan_next_major(wanted);
  from.trim(std::min(2 * copied + kHugePage, kMaxIdleSemispace));
  promoted_.trim(2 * allowance_ + nursery_.size);
  large_.trim(2 * (allowance_ + wanted));
  ++statistics_.major_collections;
  statistics_.bytes_copied_by_majors += copied;
  if (settings_.messages) {
    std::fprintf(stderr, "[major collection: %lu bytes live]\n", statistics_.last_bytes_live);
  }
  restart_nursery(std::min(copied, minor_cost_));
  minor_cost_ -= minor_cost_ / 16;  // It decays, so minor collections are tried again.
  if (settings_.stress) validate();
}

// A program that recovers from a full heap may still hold all of it. It then gets a small overdraft
// and the smallest nursery, for as long as the spaces have room, until it frees something.
void Heap::check_live(Word live, Word wanted) {
  if (live + wanted <= settings_.max_heap) {
    if (std::exchange(overdraft_, 0) != 0) nursery_policy_ = NurseryPolicy(max_nursery());
  } else if (is_recovering_) {
    const Word most_growth = 2 * (kOverdraftStep + NurseryPolicy::kMinSize + kLargeObjectBytes);
    if (live + most_growth > promoted_.region.size) fail_exhausted();
    overdraft_ = live + kOverdraftStep - settings_.max_heap;
    nursery_policy_ = NurseryPolicy(NurseryPolicy::kMinSize);
  } else if (live + wanted > settings_.max_heap + overdraft_) {
    fail_exhausted();
  }
}

// How far the old generation may grow before a major collection checks it against the limit. A
// program that can recover is checked sooner, which leaves room in the spaces for its overdrafts.
Word Heap::most_between_majors() const {
  const Word limit = settings_.max_heap;
  if (overdraft_ != 0) return limit + overdraft_ + kOverdraftStep;
  return limit + limit / (recovery != 0 ? 16 : 4);
}

void Heap::plan_next_major(Word wanted) {
  large_live_ = large_.bytes();
  const Word live = survivors().used().size + large_live_;
  statistics_.last_bytes_live = live;
  statistics_.max_bytes_live = std::max(statistics_.max_bytes_live, live);
  check_live(live, wanted);

  major_cost_ = survivors().used().size + (ml_stack().words() + globals().size()) * sizeof(Word);
  large_.for_each_object([&](const Word* object) {
    major_cost_ += object_bytes(*object) / (has_pointers(*object) ? 1 : 16);
  });
  // Growth in proportion to a collection's cost keeps the total cost linear. A large heap grows
  // by less, which saves memory and takes more time.
  const Word amortising = std::min(3 * major_cost_, major_cost_ + 256 * kMiB);
  const Word room = most_between_majors() - live;
  allowance_ = std::min(std::max(amortising, kMinAllowance), room);
  stress_countdown_ = 8 + major_cost_ / 64;
}

void Heap::restart_nursery(Word survived) {
  const Word used = address_of(state().allocation) - nursery_.begin;
  statistics_.bytes_allocated += used;
  if (settings_.stress) {
    // The nursery moves to fresh addresses, so a stale pointer goes on pointing at poison.
    poison({nursery_.begin, used});
    nursery_.begin += used;
    if (nursery_.begin > nursery_room_.begin + kStressNurseryRoom) {
      nursery_.begin = nursery_room_.begin;
    }
  } else {
    nursery_policy_.note_collection(used, survived);
    nursery_.size = nursery_policy_.size();
  }
  state().allocation = words_at(nursery_.begin);
  state().limit = limit_ = words_at(nursery_.end());
  if (finalizers.any_ready()) request_interrupt();
  keep_interrupt();
}

void Heap::pack() {
  collect_major();
  for (Space* space : {&semispaces_[0], &promoted_, &semispaces_[1]}) space->trim(0);
  large_.trim(0);
  release(nursery_room_);
}

// A major collection needs neither the remembered set nor the allocation pointer, which may be
// stale.
void Heap::recover() {
  held_.clear();
  is_recovering_ = true;
  collect_major();
  is_recovering_ = false;
}

void Heap::report_statistics() const {
  if (!settings_.statistics) return;
  const Statistics& s = statistics_;
  std::fprintf(stderr,
               "allocated %lu MiB; nursery %lu KiB; most live %lu KiB\n"
               "minor collections: %lu, copying %lu MiB in %lu ms\n"
               "major collections: %lu, copying %lu MiB in %lu ms\n",
               bytes_allocated() / kMiB, nursery_.size / kKiB, s.max_bytes_live / kKiB,
               s.minor_collections, s.bytes_promoted / kMiB, s.minor_nanoseconds / 1'000'000,
               s.major_collections, s.bytes_copied_by_majors / kMiB,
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
