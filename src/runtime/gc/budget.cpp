#include "runtime/gc/budget.h"

#include <algorithm>

namespace simile::runtime {
namespace {

constexpr Word kMinAllowance = 256 * kKiB;
// What a program that has recovered from a full heap may add to it, so that it can free the rest.
constexpr Word kOverdraftStep = 256 * kKiB;

}  // namespace

Budget::Budget(Word limit) : limit_(limit), target_(kMinAllowance) {}

Word Budget::max_nursery() const {
  return std::clamp(limit_ / 64, NurseryPolicy::kMinSize, NurseryPolicy::kMaxSize);
}

Word Budget::nursery_cap() const {
  if (overdraft_ != 0) return NurseryPolicy::kMinSize;
  return std::min(std::max(16 * recent_peak_, kMiB), max_nursery());
}

// The limit must also cover the table of marks, which is a 20th of it, the nursery, and the
// survivors of two more nurseries, which may be promoted past the target.
Word Budget::capacity() const {
  return limit_ - limit_ / 20 - 3 * std::min(limit_ / 64, NurseryPolicy::kMaxSize);
}

// The most that may survive a major collection. With less room left over, a program would do little
// but collect.
Word Budget::most_held() const { return capacity() - limit_ / 16; }

Word Budget::tolerated_holes(Word live) const {
  return std::clamp(left_of(most_held(), live) / 4, live / 256, live / 16);
}

bool Budget::plan(const Outcome& outcome) {
  const Word needed = outcome.held + outcome.wanted;
  if (needed <= most_held()) {
    overdraft_ = 0;
  } else if (outcome.is_recovering) {
    overdraft_ = needed + kOverdraftStep;
  } else if (needed > overdraft_) {
    return false;
  }
  recent_peak_ = std::max({needed, outcome.cost, recent_peak_ - recent_peak_ / 8});

  // Growth in proportion to a collection's cost keeps the total cost linear. A large heap grows
  // by less, which saves memory and takes more time.
  // Fresh pages cost time too, so it grows by more only once collections have cost as much.
  spent_ += outcome.cost;
  const Word earned = std::clamp(spent_, 3 * outcome.cost, 6 * outcome.cost);
  const Word amortising = std::min(earned, outcome.cost + 256 * kMiB);
  // The target falls slowly, since the memory up to the old one is already mapped.
  target_ = std::max(needed + std::max(amortising, kMinAllowance), target_ - target_ / 8);
  target_ = std::min(target_, overdraft_ != 0 ? overdraft_ + kOverdraftStep : capacity());
  return true;
}

}  // namespace simile::runtime
