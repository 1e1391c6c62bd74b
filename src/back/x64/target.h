// x86-64, with the baseline instructions (SSE2) and the System V convention for C.
#pragma once

#include "back/lir/target.h"

namespace simile::x64 {

extern const lir::Target kTarget;

}  // namespace simile::x64
