// SSA and Lambda as text.
#pragma once

#include <string>

#include "middle/ssa/program.h"

namespace simile::ssa {

std::string to_text(const Program& program, FunctionId function);

// Whether it is live, and the user wrote it or some of what has been inlined into it.
bool has_users_code(const Function& function);

}  // namespace simile::ssa
