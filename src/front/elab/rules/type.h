// Type expressions (Definition rules 44 to 49).
#pragma once

#include <span>

#include "front/elab/rules/rule_context.h"

namespace simile::elab {

Ty elab_type(RuleContext& cx, syntax::TyId id);
// The right side of `type parameters name = type` (rule 27).
TypeFn elab_type_function(RuleContext& cx, const syntax::TypeBind& binding);

// Reports a name that is not bound, and then returns `Builtins::unknown_type`.
TyStrId lookup_type(RuleContext& cx, const Name& name);
// Brings the type variables into scope, and reports any that is repeated.
Tys bind_type_parameters(RuleContext& cx, Items<Name> names);

struct LabelledType {
  Name label;
  Ty type;
};

// These sort the fields, and report a label that is repeated.
Ty record_type(RuleContext& cx, std::span<LabelledType> fields);
Ty flexible_record_type(RuleContext& cx, std::span<LabelledType> fields, Span span);

// Replaces a type that `:>` has made by what it hides, but not the types inside it.
Ty reveal(TypeGraph& types, Ty type);

}  // namespace simile::elab
