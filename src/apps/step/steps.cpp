#include "apps/step/steps.h"

#include <utility>

namespace simile::step {

void Steps::take(Step step) {
  if (limit_ != kNoLimit && count_ == limit_) throw Halt{Halt::Reason::StepLimit};
  ++count_;
  work_ = 0;
  step.returned_to = std::exchange(returned_to_, SIZE_MAX);
  if (observer_ != nullptr) observer_->step(step);
}

void Steps::leave_library(Observer::Departure departure, const Value& value) {
  in_library_ = is_hiding_ = false;
  if (departure == Observer::Departure::Forces) --count_;
  if (observer_ != nullptr) observer_->leaves_library(departure, value);
}

}  // namespace simile::step
