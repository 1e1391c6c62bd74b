// How C sees the values that cross to it.
#pragma once

#include "abi/export.h"
#include "middle/ssa/types.h"

namespace simile::ssa {

// The letter for it in a signature (abi/export.h).
constexpr char c_letter_of(Rep rep) {
  return abi::kExportLetters[static_cast<std::size_t>(rep == Rep::Ptr ? Rep::W64 : rep)];
}

}  // namespace simile::ssa
