#include "front/elab/state/type_scope.h"

#include <algorithm>

namespace simile::elab {

Ty TypeScope::find_variable(Symbol name) const {
  const auto found =
      std::ranges::find(variables_.rbegin(), variables_.rend(), name, &Variable::name);
  return found == variables_.rend() ? kNone<Ty> : found->type;
}

Ty TypeScope::bind_variable(Symbol name) {
  const bool admits_equality = context_.symbols.text(name).starts_with("''");
  variables_.push_back({name, context_.types.rigid(name, admits_equality)});
  return variables_.back().type;
}

TyStrId TypeScope::find_withtype(Symbol name) const {
  const auto found = std::ranges::find(withtypes_, make_key(name, Space::Type), &Entry::key);
  return found == withtypes_.end() ? kNone<TyStrId> : TyStrId{found->id};
}

}  // namespace simile::elab
