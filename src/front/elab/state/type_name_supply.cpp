#include "front/elab/state/type_name_supply.h"

namespace simile::elab {

TyNameId TypeNameSupply::make(Symbol symbol, TypeName name) {
  const bool is_global = !name.is_specified && file_.nesting.value_decs == 0;
  // A library file may be loaded at any moment, but its types were in scope from the start.
  name.time = is_global && is_library_ ? 0 : file_.types.tick();
  const TyNameId id = file_.types.new_name({symbol, core::TyNameKind::Datatype}, name);
  if (name.is_specified) specified_.push_back(id);
  if (is_global) generated_.push_back(id);
  return id;
}

TyNameId TypeNameSupply::make_like(TyNameId model, bool is_specified) {
  const TypeName& name = file_.types[model];
  return make(file_.types.core_name(model).name, {.arity = name.arity,
                                                  .equality = name.equality,
                                                  .is_specified = is_specified,
                                                  .is_datatype = name.is_datatype,
                                                  .declared = name.declared});
}

void TypeNameSupply::add_generated(const TypeNameSupply& inner) {
  generated_.insert(generated_.end(), inner.generated_.begin(), inner.generated_.end());
}

}  // namespace simile::elab
