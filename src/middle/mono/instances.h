// The use of a variable, which makes an instance if the variable is a template.
#pragma once

#include "middle/mono/applications.h"

namespace simile::mono {

Callee variable(Context& cx, const core::exp::Variable& use, Type type);

}  // namespace simile::mono
