// Lambda lifting, the first pass: it turns Lambda (middle/ssa/lambda.h) into plain SSA.
#pragma once

#include "middle/ssa/lambda.h"
#include "middle/ssa/program.h"

namespace simile::lambda {

// Makes the program first-order: the values that a function captured become its first parameters.
void lift(ssa::Program& program, const Nesting& nesting);

}  // namespace simile::lambda
