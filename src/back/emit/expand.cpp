#include "back/emit/expand.h"

namespace simile::emit {
namespace {

constexpr std::int64_t kZeroedAtOnce = 16;

// Leaves `value` relative to the context in `temporary`.
void jump_by_age(Listing& out, Operand value, Reg temporary, bool if_young, Label target) {
  out.move(temporary, value);
  out.add(Op::Sub, temporary, reg(temporary), reg(out.convention.context));
  out.jump_if(reg(temporary), if_young ? Condition::Below : Condition::AboveOrEqual,
              SIMILE_STATE(out, young_bytes), target);
}

// Fills in an abi::Activation for the point that the code has reached.
void note_activation(Listing& out, std::size_t field, Reg temporary, Site site) {
  const Label here = out.new_label();
  out.move(temporary, address(here));
  out.bind(here);
  out.call_site(site.frame);
  out.store(out.convention.state(field + offsetof(abi::Activation, return_address)),
            reg(temporary));
  out.store(out.convention.state(field + offsetof(abi::Activation, slots)),
            reg(out.convention.stack));
}

}  // namespace

void call_from(Listing& out, Site site, Operand target) {
  out.open_frame(site.borrowed_words);
  out.call(target);
  out.call_site(site.frame);
  out.close_frame(site.borrowed_words);
}

// The slot is remembered if the object is old, the value young, and the slot's last value not.
void write_store_pointer(Listing& out, const Instruction& store, std::uint32_t borrowed_words) {
  const auto barrier = static_cast<lir::Barrier>(store.detail);
  const Operand value = store.first;
  const Operand slot = store.second;
  const Reg temporary = store.result;
  const Label slow = out.new_label();
  const Label done = out.new_label();
  if (barrier == lir::Barrier::Object) {
    jump_by_age(out, reg(slot.base), temporary, false, slow);
  } else {
    if (barrier != lir::Barrier::Value) jump_by_age(out, reg(slot.base), temporary, true, done);
    out.jump_if(value, Condition::AboveOrEqual, reg(out.convention.context), slow);
  }
  out.bind(done);
  out.store(slot, value);

  out.in(Part::SlowPaths, [&] {
    const Label remember = out.new_label();
    out.bind(slow);
    jump_by_age(out, value, temporary, false, done);
    jump_by_age(out, slot, temporary, false, remember);
    // An odd value was a small IntInf, so the slot is not remembered yet.
    out.add({.op = Op::TestBits,
             .use = lir::Use::Branch,
             .condition = Condition::Equal,
             .target = done,
             .first = reg(temporary),
             .second = immediate(1)});
    out.bind(remember);
    out.load_address(temporary, slot);
    out.store(memory(temporary), value);  // The runtime may drop slots whose values are old.
    out.store(out.convention.spilled_argument(0), reg(temporary));
    out.open_frame(borrowed_words);
    out.call(address(Stub::Remember));
    out.close_frame(borrowed_words);
    out.jump(done);
  });
}

void write_limit_check(Listing& out, Site site) {
  const Label slow = out.new_label();
  const Label done = out.new_label();
  out.jump_if(reg(out.convention.allocation), Condition::Above, SIMILE_STATE(out, limit), slow);
  out.bind(done);
  out.in(Part::SlowPaths, [&] {
    out.bind(slow);
    call_from(out, site, address(Stub::Collect));
    out.jump(done);
  });
}

// The header is written last, as the zeroes may cover it. They may also run past the end.
void write_new_sequence(Listing& out, const Instruction& allocation, Site site) {
  const Reg next = out.convention.allocation;
  const Reg result = allocation.result;
  const Operand size = allocation.second;
  const Label slow = out.new_label();
  const Label done = out.new_label();
  out.jump_if(size, Condition::Above, immediate(abi::kAllocationSlack - kZeroedAtOnce), slow);
  out.jump_if(reg(next), Condition::Above, SIMILE_STATE(out, limit), slow);
  out.move(result, reg(next));
  out.add(Op::Add, next, reg(next), size);
  if (allocation.detail != 0) {
    const Label zero = out.new_label();
    out.bind(zero);
    out.store(memory(result), immediate(0), kZeroedAtOnce);
    out.add(Op::Add, result, reg(result), immediate(kZeroedAtOnce));
    out.jump_if(reg(result), Condition::Below, reg(next), zero);
    out.add(Op::Sub, result, reg(next), size);
  } else {
    out.store(memory(next, -kWord), immediate(0));
  }
  out.store(memory(result), allocation.first);
  out.bind(done);
  out.in(Part::SlowPaths, [&] {
    out.bind(slow);
    write_new_large(out, allocation, site);
    out.jump(done);
  });
}

void write_new_large(Listing& out, const Instruction& allocation, Site site) {
  out.store(out.convention.spilled_argument(0), allocation.first);
  call_from(out, site, address(Stub::Allocate));
  out.move(allocation.result, out.convention.spilled_argument(0));
}

void write_try_call(Listing& out, const Instruction& call, Site site, Label landing) {
  const Reg temporary = out.convention.callee;
  out.move(temporary, SIMILE_STATE(out, handler));
  out.store(out.stack_word(0), reg(temporary));
  out.move(temporary, address(landing));
  out.store(out.stack_word(1), reg(temporary));
  out.store(SIMILE_STATE(out, handler), reg(out.convention.stack));
  call_from(out, site, call.second);
  unlink_handler(out);
}

void unlink_handler(Listing& out) {
  out.move(out.convention.callee, out.stack_word(0));
  out.store(SIMILE_STATE(out, handler), reg(out.convention.callee));
}

void write_call_c(Listing& out, const Instruction& call, Site site) {
  const lir::Convention& convention = out.convention;
  const std::int64_t stack_bytes = (call.first.value + call.first.value % 2) * kWord;
  if (call.op == Op::CallPureC && stack_bytes == 0) {
    note_activation(out, offsetof(abi::State, pure_call), convention.kept, site);
    out.move(convention.kept, reg(convention.stack));
    out.unwind.base = lir::FrameBase::Kept;
    out.move(convention.stack, SIMILE_STATE(out, c_stack));
    out.call(call.second);
    out.move(convention.stack, reg(convention.kept));
    out.unwind.base = lir::FrameBase::Stack;
    return;
  }
  if (stack_bytes != 0) out.move(convention.stack_bytes, immediate(stack_bytes));
  out.move(convention.callee, call.second);
  call_from(out, site, address(stack_bytes != 0 ? Stub::CallCWithStack : Stub::CallC));
}

void write_origin(Listing& out, Reg temporary, Site site) {
  out.open_frame(site.borrowed_words);
  note_activation(out, offsetof(abi::State, origin), temporary, site);
  out.close_frame(site.borrowed_words);
}

}  // namespace simile::emit
