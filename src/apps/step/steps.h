// Counts the machine's steps, stops it at its limits, and tells the observer.
#pragma once

#include <algorithm>
#include <cstdint>

#include "apps/step/halt.h"
#include "apps/step/observer.h"

namespace simile::step {

class Steps {
 public:
  // The most transitions between two steps, unless the steps have no limit.
  static constexpr std::uint64_t kMaxWork = 200'000'000;
  static constexpr std::uint64_t kNoLimit = 0;

  explicit Steps(std::uint64_t limit) : limit_(limit) {}

  // Steps are taken only between these two. The observer may be null.
  void start(Observer* observer) {
    is_stepping_ = true;
    observer_ = observer;
  }
  void stop() { is_stepping_ = in_library_ = is_hiding_ = false; }
  bool is_stepping() const { return is_stepping_; }
  std::uint64_t count() const { return count_; }

  // These two throw Halt at a limit.
  void take(Step step);
  void count_transition() {
    if (++work_ > kMaxWork && limit_ != kNoLimit) throw Halt{Halt::Reason::WorkLimit};
  }
  // A value or an exception has reached the frame at this height.
  void note_return(std::size_t height) { returned_to_ = std::min(returned_to_, height); }

  // Whether the library's code is running, as part of a step that has been taken already.
  bool in_library() const { return in_library_; }
  void enter_library() { in_library_ = is_stepping_; }
  void leave_library(Observer::Departure departure, const Value& value);
  // Whether that step is a call that is stepped over, in which even the user's code is not shown.
  bool is_hiding() const { return is_hiding_; }
  void set_hiding(bool is_hiding) { is_hiding_ = is_hiding; }

 private:
  std::uint64_t limit_;
  bool is_stepping_ = false;
  bool in_library_ = false;
  bool is_hiding_ = false;
  Observer* observer_ = nullptr;
  std::uint64_t count_ = 0;
  std::uint64_t work_ = 0;  // The transitions since the last step.
  std::size_t returned_to_ = SIZE_MAX;
};

}  // namespace simile::step
