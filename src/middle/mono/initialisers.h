// The small functions that a unit's top level is made of, in the order that they run.
#pragma once

#include <functional>
#include <vector>

#include "middle/mono/emitter.h"

namespace simile::mono {

class Initialisers {
 public:
  // An instance of an earlier unit's template outlives an input that fails. So its initialiser is
  // shared, and runs before the input's own.
  enum class Owner : std::uint8_t { Unit, Shared };

  explicit Initialisers(Emitter& emitter) : emitter_(emitter) {}

  void begin_unit();
  // It runs after any that `write` adds, since those are finished first.
  void add(const std::function<void()>& write, Owner owner = Owner::Unit);
  void call_each(Owner owner);
  std::vector<ssa::FunctionId> in_order() const;

 private:
  Emitter& emitter_;
  std::vector<ssa::FunctionId> shared_;
  std::vector<ssa::FunctionId> own_;
};

}  // namespace simile::mono
