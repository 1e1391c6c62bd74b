// A Switch is a binary search whose leaves are jump tables or a few tests.
#pragma once

#include <cstdint>
#include <span>

#include "back/emit/listing.h"

namespace simile::emit {

struct Case {
  std::uint64_t value;
  Label target;
};

// The cases are in rising order.
void write_switch(Listing& out, const Instruction& instruction, std::span<const Case> cases,
                  Label otherwise);

}  // namespace simile::emit
