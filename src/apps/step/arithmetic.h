// The primitives on numbers, characters and strings. A value knows its own type.
#pragma once

#include "apps/step/halt.h"
#include "apps/step/heap.h"
#include "front/core/prim.h"

namespace simile::step {

// From Add to MultiplyWrapping, and from And to ShiftRightSigned. One that takes a single operand
// ignores `right`. May throw a Fault.
Value arithmetic(Heap& heap, Prim prim, const Value& left, const Value& right);

// From Less to Below; and Equal, on those types.
bool compare(Prim prim, const Value& left, const Value& right);

// Convert, Resize, ResizeSigned, and those to and from reals. May throw a Fault.
Value convert(Heap& heap, Prim prim, const Value& value, ScalarType to);

Value make_real(ScalarType type, double real);

}  // namespace simile::step
