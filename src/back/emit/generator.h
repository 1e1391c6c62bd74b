// Joins the stages of the back end: from a function in SSA to its Code.
#pragma once

#include "back/emit/emitter.h"
#include "back/emit/listing.h"
#include "back/emit/options.h"
#include "back/lir/assembler.h"
#include "back/lir/code.h"
#include "back/lower/lower.h"
#include "back/regalloc/allocator.h"

namespace simile::emit {

// It changes nothing that it is given, so each thread can have one. Its methods throw LimitError,
// and their results are valid until the next call.
class Generator {
 public:
  Generator(const ssa::Program& program, const lir::Shapes& shapes, Options options);

  const lir::Function& lower(ssa::FunctionId function);
  const lir::Code& generate(lir::Symbol function_or_stub);
  template <class Write>
  const lir::Code& assemble(Write write) {
    listing_.start(code_);
    write(listing_);
    assembler.assemble(listing_.finish(), listing_.label_count, code_);
    return code_;
  }

  lir::Assembler assembler;

 private:
  const ssa::Program& program_;
  Options options_;
  lower::Lowerer lowerer_;
  regalloc::Allocator allocator_;
  Listing listing_;
  Emitter emitter_{listing_};
  lir::Code code_;
};

}  // namespace simile::emit
