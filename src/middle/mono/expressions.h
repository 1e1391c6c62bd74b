// Expressions: for their value, towards a destination, or as a condition.
#pragma once

#include "middle/mono/context.h"

namespace simile::mono {

// Where an expression's value goes: to a label, or out of the function.
using Destination = Label;
inline constexpr Destination kReturn = kNone<Label>;

Leaves value(Context& cx, core::ExpId id);
void deliver(Context& cx, core::ExpId id, Destination destination);
// Appends the record's fields, without making the record.
void record_fields(Context& cx, const core::exp::Record& record, Type type, Values& fields);

}  // namespace simile::mono
