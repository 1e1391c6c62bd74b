#include "back/emit/stubs.h"

#include "support/internal_error.h"

namespace simile::emit {
namespace {

using lir::Service;

// Slot i holds register i.
std::uint32_t saved_words(const Listing& out) {
  return regalloc::kMaxRegisters | out.convention.least_frame;
}

void save(Listing& out, std::span<const Reg> registers) {
  for (const Reg each : registers) out.store(out.stack_word(each), reg(each));
}

void restore(Listing& out, std::span<const Reg> registers) {
  for (const Reg each : registers) out.move(each, out.stack_word(each));
}

void save_all(Listing& out) {
  out.open_frame(saved_words(out));
  for (const auto bank : out.convention.allocated.registers) save(out, bank);
}

void restore_all(Listing& out) {
  for (const auto bank : out.convention.allocated.registers) restore(out, bank);
  out.close_frame(saved_words(out));
}

void describe_saved(Listing& out) {
  out.call_site(out.add_frame({.words = saved_words(out), .extra = abi::kSavesRegisters}));
}

// Every register must have been saved.
void call_service(Listing& out, Service service) {
  out.move(out.convention.callee, memory(service));
  out.call(address(Stub::CallC));
  describe_saved(out);
}

// These two save and reload the allocation pointer and the ML stack's. The stub's own frame has
// `words`, and State::ml_stack leaves it out.
void leave_ml_stack(Listing& out, std::int64_t words) {
  const lir::Convention& convention = out.convention;
  out.store(SIMILE_STATE(out, allocation), reg(convention.allocation));
  out.load_address(convention.kept, out.stack_word(words));
  out.store(SIMILE_STATE(out, ml_stack), reg(convention.kept));
}

void enter_ml_stack(Listing& out, std::int64_t words) {
  const lir::Convention& convention = out.convention;
  out.move(convention.allocation, SIMILE_STATE(out, allocation));
  if (words == 0) return out.move(convention.stack, SIMILE_STATE(out, ml_stack));
  out.move(convention.kept, SIMILE_STATE(out, ml_stack));
  out.load_address(convention.stack, memory(convention.kept, -kWord * words));
}

void enter_c_stack(Listing& out) { out.move(out.convention.stack, SIMILE_STATE(out, c_stack)); }

// Its frame on C's stack has an odd number of words, which leaves that aligned. Its frame on the ML
// stack holds the address of the other, for debuggers.
void write_enter(Listing& out) {
  const lir::Convention& convention = out.convention;
  constexpr std::uint32_t kOuterStack = regalloc::kMaxRegisters;
  out.open_frame(kOuterStack + 1);
  save(out, convention.preserved_by_c);
  out.unwind.base = lir::FrameBase::Enter;
  out.move(convention.context, reg(convention.c.integers[2]));
  out.move(convention.callee, reg(convention.c.integers[0]));
  out.move(convention.first_argument(), reg(convention.c.integers[1]));
  out.store(out.stack_word(kOuterStack), SIMILE_STATE(out, c_stack));
  out.store(SIMILE_STATE(out, c_stack), reg(convention.stack));
  enter_ml_stack(out, 1);
  out.unwind.base = lir::FrameBase::Entered;
  out.store(out.stack_word(0), SIMILE_STATE(out, c_stack));
  out.call(reg(convention.callee));
  out.call_site(out.add_frame({.words = 1}));
  leave_ml_stack(out, 1);
  enter_c_stack(out);
  out.unwind.base = lir::FrameBase::Enter;
  out.store(SIMILE_STATE(out, c_stack), out.stack_word(kOuterStack));
  restore(out, convention.preserved_by_c);
  out.close_frame(kOuterStack + 1);
  out.add({Op::Return});
}

// The results wait on C's stack, since the runtime may rewrite the other.
void write_return_barrier(Listing& out) {
  const lir::Convention& convention = out.convention;
  const Reg slot = convention.callee;
  out.unwind = {lir::FrameBase::Barrier};
  out.load_address(slot, out.stack_word(-1));
  out.store(SIMILE_STATE(out, ml_stack), reg(slot));
  out.store(SIMILE_STATE(out, allocation), reg(convention.allocation));
  out.unwind = {lir::FrameBase::None};
  enter_c_stack(out);
  out.load_address(convention.stack, out.stack_word(-std::int64_t{regalloc::kMaxRegisters}));
  for (const auto results : {convention.ml.integers, convention.ml.reals}) save(out, results);
  out.call(memory(Service::ReturnBarrier));
  for (const auto results : {convention.ml.integers, convention.ml.reals}) restore(out, results);
  // A signal's handler may overwrite what lies below the stack pointer, so this reads first.
  out.move(convention.stack, SIMILE_STATE(out, ml_stack));
  out.move(slot, out.stack_word(0));
  out.load_address(convention.stack, out.stack_word(1));
  out.jump(reg(slot));
}

void write_raise_barrier(Listing& out) {
  const lir::Convention& convention = out.convention;
  out.unwind = {lir::FrameBase::None};
  out.move(convention.kept, reg(convention.first_argument()));
  out.store(SIMILE_STATE(out, allocation), reg(convention.allocation));
  enter_c_stack(out);
  out.call(memory(Service::RaiseBarrier));
  out.move(convention.first_argument(), reg(convention.kept));
  out.raise();
}

void copy_stack_arguments(Listing& out) {
  const lir::Convention& convention = out.convention;
  const Reg left = convention.stack_bytes;
  const Label copy = out.new_label();
  out.move(convention.allocation, SIMILE_STATE(out, c_stack));  // It is loaded again afterwards.
  out.add(Op::Sub, convention.allocation, reg(convention.allocation), reg(left));
  out.move(convention.stack, reg(convention.allocation));
  out.bind(copy);
  out.add(Op::Add, left, reg(left), immediate(-kWord));
  out.store(lir::indexed(convention.allocation, left, 0, 0),
            lir::indexed(convention.context, left, 0, convention.spilled_argument(0).value));
  out.jump_if(reg(left), Condition::NotEqual, immediate(0), copy);
}

void write_call_c_stub(Listing& out, bool with_stack) {
  const std::uint32_t words = out.convention.least_frame;
  out.open_frame(words);
  leave_ml_stack(out, words);
  out.store(SIMILE_STATE(out, pure_call.slots), immediate(0));
  out.unwind = {lir::FrameBase::Kept};
  (with_stack ? copy_stack_arguments : enter_c_stack)(out);
  out.call(reg(out.convention.callee));
  enter_ml_stack(out, words);
  out.unwind = {.words = words};
  out.close_frame(words);
  out.add({Op::Return});
}

// The result of C is the closure that runs the handlers of signals, if it is due.
void write_collect(Listing& out) {
  const lir::Convention& convention = out.convention;
  const Label collect = out.new_label();
  const Label done = out.new_label();
  save_all(out);
  out.bind(collect);
  call_service(out, Service::Collect);
  out.jump_if(reg(convention.first_argument()), Condition::Equal, immediate(0), done);
  out.call(convention.closure_code());
  describe_saved(out);
  out.jump_if(reg(convention.allocation), Condition::Above, SIMILE_STATE(out, limit), collect);
  out.bind(done);
  restore_all(out);
  out.add({Op::Return});
}

void write_allocate(Listing& out) {
  const lir::Convention& convention = out.convention;
  save_all(out);
  out.move(convention.c.integers[0], convention.spilled_argument(0));
  call_service(out, Service::Allocate);
  out.store(convention.spilled_argument(0), reg(convention.first_argument()));
  restore_all(out);
  out.add({Op::Return});
}

// Nothing walks the stack while the set is made larger, so its caller needs no Frame.
void write_remember(Listing& out) {
  const Reg next = out.convention.callee;
  const Label full = out.new_label();
  const Operand saved = out.convention.spilled_argument(1);
  out.store(saved, reg(next));
  out.move(next, SIMILE_STATE(out, remembered));
  out.store(memory(next), out.convention.spilled_argument(0));
  out.add(Op::Add, next, reg(next), immediate(kWord));
  out.store(SIMILE_STATE(out, remembered), reg(next));
  out.jump_if(reg(next), Condition::AboveOrEqual, SIMILE_STATE(out, remembered_end), full);
  out.move(next, saved);
  out.add({Op::Return});
  out.bind(full);
  out.move(next, saved);
  save_all(out);
  call_service(out, Service::RememberedFull);
  restore_all(out);
  out.add({Op::Return});
}

void write_raise_stub(Listing& out) {
  const lir::Convention& convention = out.convention;
  out.open_frame(convention.least_frame);
  out.store(SIMILE_STATE(out, origin.return_address), out.stack_word(convention.least_frame));
  out.load_address(convention.callee, out.stack_word(convention.least_frame + 1));
  out.store(SIMILE_STATE(out, origin.slots), reg(convention.callee));
  out.raise();
}

}  // namespace

void write_stub(Listing& out, Stub stub) {
  switch (stub) {
    case Stub::Enter: return write_enter(out);
    case Stub::ReturnBarrier: return write_return_barrier(out);
    case Stub::RaiseBarrier: return write_raise_barrier(out);
    case Stub::CallC: return write_call_c_stub(out, false);
    case Stub::CallCWithStack: return write_call_c_stub(out, true);
    case Stub::Collect: return write_collect(out);
    case Stub::Allocate: return write_allocate(out);
    case Stub::Remember: return write_remember(out);
    case Stub::Unreachable:
      out.unwind = {lir::FrameBase::None};
      return call_service(out, Service::Unreachable);
    case Stub::Raise: return write_raise_stub(out);
    case Stub::Compile: internal_error("emit", "only the JIT has this stub");
  }
}

// Nothing is collected meanwhile, so the arguments need no Frame.
void write_compile_stub(Listing& out, abi::Word compile, abi::Word context) {
  const lir::Convention& convention = out.convention;
  save_all(out);
  out.move(convention.c.integers[0], immediate(static_cast<std::int64_t>(context)));
  out.move(convention.c.integers[1], reg(convention.callee));
  out.move(convention.callee, immediate(static_cast<std::int64_t>(compile)));
  out.call(address(Stub::CallC));
  out.store(out.stack_word(convention.callee), reg(convention.first_argument()));
  restore_all(out);
  out.jump(reg(convention.callee));
}

void write_stand_in(Listing& out, ssa::FunctionId function) {
  out.move(out.convention.callee, immediate(index_of(function)));
  out.jump(address(Stub::Compile));
}

void write_forwarder(Listing& out, ssa::FunctionId function) {
  out.move(out.convention.callee, address(function));
  out.store(out.convention.closure_code(), reg(out.convention.callee));
  out.jump(reg(out.convention.callee));
}

}  // namespace simile::emit
