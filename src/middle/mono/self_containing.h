// Which datatypes cannot be held as the argument of their one unary constructor, because some
// instance would then be infinitely large.
#pragma once

#include <optional>
#include <vector>

#include "front/core/types.h"

namespace simile::mono {

class SelfContaining {
 public:
  explicit SelfContaining(const core::Types& types) : types_(types) {}

  bool holds_for(core::TyNameId wrapper);

 private:
  struct Facts {
    std::optional<bool> is_wrapper;  // It may be held as one argument, which does not name it.
    std::optional<bool> contains_itself;
    std::uint32_t node = UINT32_MAX;  // While it is being decided.
  };

  core::TypeId sole_argument(core::TyNameId name) const;
  template <class Visit>
  void each_held(core::TypeId whole, Visit visit);
  bool is_wrapper(core::TyNameId name);
  void decide_from(core::TyNameId root);

  const core::Types& types_;
  Store<core::TyNameId, Facts> facts_;
};

}  // namespace simile::mono
