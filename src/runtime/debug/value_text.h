// Shows a value of the running program, by walking it and its description (abi/description.h).
#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/os/text.h"

namespace simile::runtime {

struct ValueLimits {
  std::int64_t depth;
  std::int64_t length;  // Of a list, a vector or an array.
  std::int64_t string_length;
  std::int64_t parts;  // A value with sharing may be exponentially longer when it is written out.
};

// The text holds these, for laying it out as support/pretty.h does. A value's own text has none.
enum class LayoutMark : char { Align = 1, Indent, Group, End, Cut, Line };

// The description's root applies to `object`.
void write_value(Text& out, Word object, std::string_view description, ValueLimits limits);

}  // namespace simile::runtime
