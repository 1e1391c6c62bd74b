#include "back/emit/generator.h"

#include "back/emit/kernels.h"
#include "back/emit/stubs.h"
#include "back/lir/verify.h"

namespace simile::emit {

Generator::Generator(const ssa::Program& program, const lir::Shapes& shapes, Options options)
    : assembler(*options.target),
      program_(program),
      options_(options),
      lowerer_(program, shapes, *options.target),
      allocator_(options.target->convention.allocated),
      listing_(options.target->convention) {}

const lir::Function& Generator::lower(ssa::FunctionId function) {
  const lir::Function& lowered = lowerer_.lower(program_.functions[function].body);
  if (options_.verify) lir::verify(lowered, listing_.convention, lir::name_of(function, program_));
  return lowered;
}

const lir::Code& Generator::generate(lir::Symbol function_or_stub) {
  if (function_or_stub.is(lir::Symbol::Kind::Stub)) {
    return assemble([&](Listing& out) { write_stub(out, id_at<Stub>(function_or_stub.index())); });
  }
  if (const ssa::Kernel* const kernel = program_.functions[function_or_stub.function()].kernel) {
    return assemble([&](Listing& out) { write_kernel(out, *kernel); });
  }
  const lir::Function& lowered = lower(function_or_stub.function());
  const regalloc::Allocation& allocation = allocator_.allocate(lowered.flow);
  const std::uint32_t first_slot = lowered.has_handler ? kHandlerWords : 0;
  const std::uint32_t words =
      (first_slot + allocation.slot_count) | listing_.convention.least_frame;
  return assemble([&](Listing& /*out*/) {
    emitter_.emit({&lowered, &allocator_.flow(), &allocation, first_slot, words});
  });
}

}  // namespace simile::emit
