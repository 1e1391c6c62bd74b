// From closed SSA to LIR, a function at a time.
#pragma once

#include <memory>

#include "back/lir/function.h"
#include "back/lir/shapes.h"
#include "back/lir/target.h"
#include "middle/ssa/program.h"

namespace simile::lower {

struct Context;

// Use one for many functions: it keeps its buffers. It changes nothing that it is given.
class Lowerer {
 public:
  Lowerer(const ssa::Program& program, const lir::Shapes& shapes, const lir::Target& target);
  ~Lowerer();

  // The result is valid until the next call.
  const lir::Function& lower(const ssa::Body& body);

 private:
  std::unique_ptr<Context> context_;
};

}  // namespace simile::lower
