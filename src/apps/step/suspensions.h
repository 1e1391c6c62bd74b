// The suspensions of SML/NJ's lazy syntax, as lib/internal/smlnj/suspension.sml holds them.
#pragma once

#include <cstdint>

#include "apps/step/code.h"
#include "apps/step/value.h"

namespace simile::step {

// `$ e` is a call of the library's `delay`, and a lazy constructor is one of its `ready`.
// `val rec lazy` starts with one of `undefined`. The source shows none of them, so none takes a
// step.
enum class HiddenCall : std::uint8_t { None, Delay, Ready, Undefined };
HiddenCall hidden_call(const Code& code, core::ExpId exp);

bool is_suspension(const Code& code, core::TyNameId type);
bool is_of_lazy_datatype(const core::Program& program, const Symbols& symbols, core::ConId con);

// The ref that holds either the suspension's value or the function that computes it.
inline const Value& cell_of(const Value& suspension) { return suspension.fields()[0].fields()[1]; }
inline const Value& held_in(const Value& cell) { return cell.fields()[0].fields()[0]; }
bool is_forced(const core::Program& program, const Value& cell);
// The constructor that marks a value as forced in this cell.
core::ConId forced_constructor(const core::Program& program, const Value& cell);

// The body of the cell's function, if that is the user's `fn () => body`; otherwise kNone.
core::ExpId suspended_code(const Code& code, const Value& cell);

}  // namespace simile::step
