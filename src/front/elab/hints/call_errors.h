// The wording of errors about applications, with hints for the slips that commonly cause them.
#pragma once

#include "front/elab/state/file_context.h"
#include "front/elab/state/typed.h"

namespace simile::elab {

// Each reports the unification that has just failed.

// `function` is the atoms of `call` before `index`, applied in turn; `argument` is the one at
// `index`.
void report_bad_call(FileContext& cx, Items<syntax::ExpId> call, std::size_t index,
                     const TypedExp& function, const TypedExp& argument);
void report_bad_operands(FileContext& cx, const TypedExp& function, const TypedExp& left,
                         const TypedExp& right);

}  // namespace simile::elab
