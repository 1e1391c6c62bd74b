// Bounds a job whose cost is small in ordinary functions, but can be quadratic in huge ones.
#pragma once

#include <algorithm>
#include <cstddef>

namespace simile::bytecode {

// Cheap steps are always allowed. Dearer ones are allowed until they have used up a reserve.
class Budget {
 public:
  Budget(std::size_t cheap, std::size_t reserve) : cheap_(cheap), reserve_(reserve) {}

  bool allows(std::size_t cost) const { return cost <= cheap_ + reserve_; }
  void spend(std::size_t cost) {
    if (cost > cheap_) reserve_ -= std::min(reserve_, cost - cheap_);
  }

 private:
  std::size_t cheap_;
  std::size_t reserve_;
};

}  // namespace simile::bytecode
