// The profiler's samples of allocation. It picks a series of targets among the totals of bytes
// allocated, and charges the allocation that passes each one.
//
// Code checks the limit before it allocates, so the sampler learns that a target has been passed
// only at the next check. Near a target it therefore makes every check fail and notes its calls,
// and it charges the last check before the target.
#pragma once

#include <array>
#include <atomic>

#include "runtime/debug/call_tree.h"

namespace simile::runtime {

class AllocationSampler {
 public:
  // It uses `path` as scratch space.
  constexpr AllocationSampler(CallTree& tree, CallPath& path) : tree_(tree), path_(path) {}

  void start();
  // Call this at each limit check that fails, and before C allocates `coming` bytes.
  void note(Word coming);
  // Lowers State::limit so that a check fails before the next target.
  void lower_limit() const;

  // While this holds, a signal's handler must leave the tree and the path alone.
  bool is_charging() const { return is_charging_; }

 private:
  // A loop that polls without allocating would otherwise fail every check for ever.
  static constexpr Word kMostIdleChecks = 64;

  // The newest calls are copied, as they may return before the next check.
  struct Calls {
    std::array<abi::Offset, 6> places{};
    const Word* older = nullptr;
  };

  static Calls newest_calls();
  void advance();
  void charge(Word total, const Calls& calls);

  CallTree& tree_;
  CallPath& path_;
  std::atomic<bool> is_charging_ = false;
  Word first_ = 0;  // The total when the profile began.
  Word target_ = 0;
  Word weight_ = 0;       // The distance to the target from the one before.
  Word margin_ = 128;     // Checks fail from this far before a target. It grows when one is missed.
  Word usual_depth_ = 0;  // A moving average of the frames that a sample walks.
  Word random_ = 0;
  Word last_total_ = 0;
  Word idle_checks_ = 0;  // How many checks in a row have found the same total.
  Calls last_check_;
};

}  // namespace simile::runtime
