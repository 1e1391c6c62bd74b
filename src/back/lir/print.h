// LIR as text, for `simile emit lir`.
#pragma once

#include <string>

#include "back/lir/function.h"
#include "back/lir/target.h"

namespace simile::lir {

std::string print(const Function& function, ssa::FunctionId id, const ssa::Program& program,
                  const Target& target);

}  // namespace simile::lir
