#include "runtime/debug/allocation_sampler.h"

#include <algorithm>
#include <utility>

#include "runtime/gc/heap.h"

namespace simile::runtime {

void AllocationSampler::start() {
  first_ = target_ = heap.bytes_allocated();
  advance();
}

void AllocationSampler::note(Word coming) {
  const Word total = heap.bytes_allocated();
  if (total > target_) {
    const bool was_watching = last_check_.older != nullptr;
    if (!was_watching) margin_ = std::min(2 * margin_, abi::kAllocationSlack);
    charge(total, was_watching ? last_check_ : newest_calls());
  }
  if (total + coming > target_) charge(total + coming, newest_calls());
  idle_checks_ = total == std::exchange(last_total_, total) ? idle_checks_ + 1 : 0;
  const bool is_near = total + margin_ >= target_;
  last_check_ = is_near && idle_checks_ < kMostIdleChecks ? newest_calls() : Calls{};
  lower_limit();
}

void AllocationSampler::lower_limit() const {
  const Word room = left_of(target_, heap.bytes_allocated() + margin_);
  const Word limit =
      room == 0 && idle_checks_ < kMostIdleChecks ? 0 : address_of(state().allocation) + room;
  // A signal may zero the limit at any time.
  Word* current = state().limit;
  if (limit < address_of(current)) {
    std::atomic_ref(state().limit).compare_exchange_strong(current, words_at(limit));
  }
}

AllocationSampler::Calls AllocationSampler::newest_calls() {
  Calls calls;
  FrameWalk walk(state().ml_stack);
  for (abi::Offset& place : calls.places) {
    const abi::CallSite* const site = walk.position() < ml_stack().floor() ? walk.next() : nullptr;
    place = site == nullptr ? 0 : site->place;
  }
  calls.older = walk.position();
  return calls;
}

// The targets spread out as the total grows, and unevenly, so as not to keep step with a loop.
// They spread faster while the stack is deep, so that walking it takes little of the time.
void AllocationSampler::advance() {
  constexpr Word kBytesWorthAFrame = 4096;
  const Word total = target_ - first_;
  const Word for_depth = std::min(total / 50, usual_depth_ * kBytesWorthAFrame);
  const Word mean = std::max({4 * abi::kAllocationSlack, total / 500, for_depth});
  random_ = random_ * 6364136223846793005U + 1442695040888963407U;
  weight_ = mean / 2 + (random_ >> 20U) % mean;
  target_ += weight_;
}

void AllocationSampler::charge(Word total, const Calls& calls) {
  Word bytes = 0;
  for (; target_ < total; advance()) bytes += weight_;
  is_charging_ = true;
  path_.clear();
  for (const abi::Offset place : calls.places) path_.add(place);
  usual_depth_ = (7 * usual_depth_ + path_.add_rest(FrameWalk(calls.older))) / 8;
  tree_.charge(path_, {.bytes = bytes});
  is_charging_ = false;
}

}  // namespace simile::runtime
