// x86-64, with the System V convention for C. Only vector loops need more than the baseline (SSE2).
#pragma once

#include "back/lir/target.h"

namespace simile::x64 {

extern const lir::Target kTarget;

}  // namespace simile::x64
