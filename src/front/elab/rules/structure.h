// Structures (Definition rules 50 to 53, 55, 57 and 61).
#pragma once

#include "front/elab/rules/rule_context.h"

namespace simile::elab {

EnvId elab_strexp(RuleContext& cx, syntax::StrExpId id);

// Rule 51. Reports a name that is not bound, and then returns `Builtins::unknown_env`.
EnvId lookup_structure(RuleContext& cx, const Name& name);

// The structure that `name` is to stand for. It is a copy that knows that place, if an Observer,
// the search for unused names or the REPL may ask for it.
EnvId named_structure(RuleContext& cx, const Name& name, EnvId env);

// functor.cpp
EnvId elab_strexp(RuleContext& cx, const syntax::str::Apply& apply);

}  // namespace simile::elab
