// The rules that declarations of datatypes and exceptions share with their specifications.
#pragma once

#include "front/elab/rules/names.h"

namespace simile::elab {

// Definition rules 17 and 28, or in a signature 71 and 81.
void elab_datatypes(RuleContext& cx, const syntax::Datatypes& dec, BindingGroup group);
// Rule 18, or in a signature 72.
void elab_replication(RuleContext& cx, const syntax::Replication& dec, BindingGroup group);

// exception.cpp. `argument` is kNone for an exception that has none.
ValueId new_exception(RuleContext& cx, const Name& name, syntax::TyId argument);

}  // namespace simile::elab
