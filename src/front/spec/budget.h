// Bounds the time and memory that building an automaton may take, since both can be exponential in
// the size of the specification.
#pragma once

#include <cstddef>
#include <string>

#include "front/spec/cursor.h"

namespace simile::spec {

class Budget {
 public:
  static constexpr std::size_t kMostStates = 20'000;
  static constexpr std::size_t kMostSteps = 50'000'000;

  // A refusal is placed at `rules`.
  explicit Budget(Span rules) : rules_(rules) {}

  void add_state() {
    if (++states_ > kMostStates) refuse(kMostStates, "states");
  }
  // A step reads or writes about one word.
  void spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > kMostSteps) refuse(kMostSteps, "steps to build");
  }

 private:
  [[noreturn]] void refuse(std::size_t limit, const char* unit) const {
    fail(rules_,
         "the automaton for these rules needs more than " + std::to_string(limit) + ' ' + unit, "",
         Code::Limit);
  }

  Span rules_;
  std::size_t states_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace simile::spec
