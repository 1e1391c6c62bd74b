// The primitives on numbers, characters and strings. A value knows its own type.
#pragma once

#include "apps/step/halt.h"
#include "apps/step/heap.h"
#include "front/core/prim.h"

namespace simile::step {

// Applies a Prim from Add to MultiplyWrapping, or from And to ShiftRightSigned. One that takes a
// single operand ignores `right`. May throw a Fault.
Value arithmetic(Heap& heap, Prim prim, const Value& left, const Value& right);

// Applies a Prim from Less to Below, or Equal on a number, a character or a string.
bool compare(Prim prim, const Value& left, const Value& right);

// Applies Convert, Resize, ResizeSigned, or a conversion to or from reals. May throw a Fault.
Value convert(Heap& heap, Prim prim, const Value& value, ScalarType to);

Value make_real(ScalarType type, double real);

}  // namespace simile::step
