// Special constants: from Core to values, and from values to source text.
#pragma once

#include <string>
#include <string_view>

#include "apps/step/heap.h"
#include "front/core/types.h"

namespace simile::step {

// Kind::None unless it is a number or a character. It does not look inside a sealed type.
ScalarType scalar_type(const core::Types& types, core::TypeId type);

// The value of a core::Literal.
Value constant(Heap& heap, const core::Types& types, core::TypeId type, std::string_view text);

// A number, character or string, as SML writes it. Infinities and NaNs are `inf` and `nan`.
std::string spell(const Value& value);

// Bytes as a string constant, in which well-formed UTF-8 is left as it is.
std::string spell_bytes(std::string_view bytes);
// Output that is safe to show: the same text, with escapes for control characters and stray bytes.
std::string printable(std::string_view bytes);

}  // namespace simile::step
