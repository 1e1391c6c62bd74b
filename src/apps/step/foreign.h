// Calls of C. They go to the real functions, the runtime's among them, except for those that would
// use the runtime's heap or process.
#pragma once

#include <cfenv>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>

#include "apps/step/heap.h"
#include "apps/step/subject.h"

namespace simile::step {

class Foreign {
 public:
  Foreign(Heap& heap, const Subject& subject) : heap_(heap), subject_(subject) {}
  Foreign(const Foreign&) = delete;
  Foreign& operator=(const Foreign&) = delete;
  ~Foreign() { std::fesetround(rounding_mode_); }

  // Gives unit if the result has no scalar type. May throw Halt.
  Value call(Symbol name, std::span<const Value> operands, ScalarType result);

 private:
  std::optional<Value> stand_in(std::string_view name, std::span<const Value> operands);
  void* address_of(Symbol name);
  Value call_at(void* function, std::span<const Value> operands, ScalarType result);

  Heap& heap_;
  const Subject& subject_;
  std::unordered_map<Symbol, void*> addresses_;
  int errno_ = 0;  // The program's, which the stepper's own calls must not change.
  int rounding_mode_ = std::fegetround();
};

}  // namespace simile::step
