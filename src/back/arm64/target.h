// AArch64, with the instructions of Armv8.0 and the AAPCS64 convention for C.
#pragma once

#include "back/lir/target.h"

namespace simile::arm64 {

extern const lir::Target kTarget;

}  // namespace simile::arm64
