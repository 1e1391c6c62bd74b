#include "back/x64/stubs.h"

#include <array>

#include "back/x64/convention.h"

namespace simile::x64 {
namespace {

using enum Mnemonic;

constexpr std::array kCalleeSavedInC{kRbx, kRbp, kR12, kR13, kR14, kR15};
constexpr std::int64_t kSavedRegistersSize = regalloc::kMaxRegisters * kWord;

template <class Visit>
void for_each_allocated_register(Visit visit) {
  for (const Reg saved : kIntegerRegisters) visit(Mov, reg(saved), memory(kRsp, saved * kWord));
  for (const Reg saved : kRealRegisters) visit(MovReal, reg(saved), memory(kRsp, saved * kWord));
}

void save_registers(Listing& out) {
  out.add(Sub, reg(kRsp), immediate(kSavedRegistersSize));
  for_each_allocated_register(
      [&](Mnemonic mov, Operand saved, Operand slot) { out.add(mov, slot, saved); });
}

void restore_registers(Listing& out) {
  for_each_allocated_register(
      [&](Mnemonic mov, Operand saved, Operand slot) { out.add(mov, saved, slot); });
  out.add(Add, reg(kRsp), immediate(kSavedRegistersSize));
}

void move_to_c_stack(Listing& out) {
  out.mov(state::kAllocation, reg(kAllocation));
  out.mov(state::kMlStack, reg(kRsp));
  out.mov(reg(kRsp), state::kCStack);
}

void move_to_ml_stack(Listing& out) {
  out.mov(reg(kAllocation), state::kAllocation);
  out.mov(reg(kRsp), state::kMlStack);
}

}  // namespace

std::string_view name_of(Stub stub) {
  static constexpr std::array<std::string_view, kStubCount> kNames{
      "stub.enter",    "stub.return_barrier",    "stub.raise_barrier",
      "stub.call_c",   "stub.call_c_with_stack", "stub.collect",
      "stub.allocate", "stub.remember",          "stub.unreachable",
      "stub.raise"};
  return kNames[static_cast<unsigned>(stub)];
}

// The handler unlinks its own record.
void write_raise(Listing& out) {
  out.mov(reg(kRsp), state::kHandler);
  out.add(Jump, kHandlerCode);
}

void Stubs::write(Stub stub, Listing& out) {
  switch (stub) {
    case Stub::Enter: return write_enter(out);
    case Stub::ReturnBarrier: return write_return_barrier(out);
    case Stub::RaiseBarrier: return write_raise_barrier(out);
    case Stub::CallC: return write_call_c(out, false);
    case Stub::CallCWithStack: return write_call_c(out, true);
    case Stub::Collect: return write_collect(out);
    case Stub::Allocate: return write_allocate(out);
    case Stub::Remember: return write_remember(out);
    case Stub::Unreachable: return call_runtime(out, "simile_unreachable");
    case Stub::Raise: out.mov(state::kOrigin, reg(kOriginArgument)); return write_raise(out);
  }
}

// Its return address and seven pushes leave the C stack aligned.
void Stubs::write_enter(Listing& out) {
  for (const Reg saved : kCalleeSavedInC) out.add(Push, reg(saved));
  out.add(Push, state::kCStack);
  out.mov(state::kCStack, reg(kRsp));
  move_to_ml_stack(out);
  out.mov(reg(kFirstArgument), reg(kRsi));
  out.add(Call, reg(kRdi));
  out.call_site(data_.frame({}, {}));
  move_to_c_stack(out);
  out.add(Pop, state::kCStack);
  for (std::size_t i = kCalleeSavedInC.size(); i-- > 0;) out.add(Pop, reg(kCalleeSavedInC[i]));
  out.add(Ret);
}

void Stubs::write_return_barrier(Listing& out) {
  out.add(Sub, reg(kRsp), immediate(kWord));
  out.mov(state::kMlStack, reg(kRsp));
  call_barrier(out, "simile_return_barrier");
  out.mov(reg(kRsp), state::kMlStack);
  out.add(Ret);
}

void Stubs::write_raise_barrier(Listing& out) {
  call_barrier(out, "simile_raise_barrier");
  write_raise(out);
}

// The registers are saved on the C stack, because the runtime may rewrite the ML stack.
void Stubs::call_barrier(Listing& out, std::string_view name) {
  out.mov(reg(kRsp), state::kCStack);
  save_registers(out);
  out.mov(reg(kCallScratch), absolute(data_.import(name)));
  out.add(Call, reg(kCallScratch));
  restore_registers(out);
}

void Stubs::write_call_c(Listing& out, bool with_stack) {
  move_to_c_stack(out);
  if (with_stack) {
    const Label push = assembler_.new_label();
    out.add(Add, reg(kR10), immediate(1));
    out.add(And, reg(kR10), immediate(-2));  // An even number keeps the stack aligned.
    out.bind(push);
    out.add(Push, indexed(kNoReg, kR10, 3, state::spilled_argument(0).value - kWord));
    out.add(Sub, reg(kR10), immediate(1));
    out.jump_if(Condition::NotEqual, push);
  }
  out.add(Call, reg(kCallScratch));
  move_to_ml_stack(out);
  out.add(Ret);
}

void Stubs::write_collect(Listing& out) {
  const Label collect = assembler_.new_label();
  const Label done = assembler_.new_label();
  save_registers(out);
  out.bind(collect);
  call_runtime(out, "simile_collect");
  static_assert(kFirstArgument == kRax, "the result of C is the closure to apply");
  out.jump_if(reg(kRax), Condition::Equal, immediate(0), done);
  out.add(Call, kClosureCode);
  out.call_site(saved_registers_frame());
  out.jump_if(reg(kAllocation), Condition::Above, state::kLimit, collect);
  out.bind(done);
  restore_registers(out);
  out.add(Ret);
}

void Stubs::write_allocate(Listing& out) {
  save_registers(out);
  out.mov(reg(kRdi), state::spilled_argument(0));
  call_runtime(out, "simile_allocate");
  out.mov(state::spilled_argument(0), reg(kRax));
  restore_registers(out);
  out.add(Ret);
}

// Nothing walks the stack while the set is made larger, so the word pushed needs no Frame.
void Stubs::write_remember(Listing& out) {
  const Label full = assembler_.new_label();
  out.add(Push, reg(kRax));
  out.add(Push, reg(kRcx));
  out.mov(reg(kRax), state::kRemembered);
  out.mov(reg(kRcx), memory(kRsp, 3 * kWord));
  out.mov(memory(kRax), reg(kRcx));
  out.add(Add, reg(kRax), immediate(kWord));
  out.mov(state::kRemembered, reg(kRax));
  out.add(Cmp, reg(kRax), state::kRememberedEnd);
  out.add(Pop, reg(kRcx));
  out.add(Pop, reg(kRax));
  out.jump_if(Condition::AboveOrEqual, full);
  out.add(Ret);
  out.bind(full);
  save_registers(out);
  call_runtime(out, "simile_remembered_full");
  restore_registers(out);
  out.add(Ret);
}

// Nothing is collected meanwhile, so the arguments need no Frame.
void Stubs::write_compile(Listing& out, abi::Word compile, abi::Word context) {
  save_registers(out);
  out.mov(reg(kRdi), immediate(static_cast<std::int64_t>(context)));
  out.mov(reg(kRsi), reg(kCallScratch));
  out.mov(reg(kCallScratch), immediate(static_cast<std::int64_t>(compile)));
  out.add(Call, label((*this)[Stub::CallC]));
  out.mov(memory(kRsp, kCallScratch * kWord), reg(kRax));
  restore_registers(out);
  out.add(Jump, reg(kCallScratch));
}

void Stubs::call_runtime(Listing& out, std::string_view name) {
  out.mov(reg(kCallScratch), absolute(data_.import(name)));
  out.add(Call, label((*this)[Stub::CallC]));
  out.call_site(saved_registers_frame());
}

lir::Address Stubs::saved_registers_frame() {
  return data_.frame({.words = regalloc::kMaxRegisters, .extra = abi::kSavesRegisters}, {});
}

}  // namespace simile::x64
