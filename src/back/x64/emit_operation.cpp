// The instructions for each form of operation.
#include <algorithm>
#include <utility>

#include "back/x64/convention.h"
#include "back/x64/emitter.h"

namespace simile::x64 {
namespace {

using Kind = Operand::Kind;

constexpr std::int64_t kVectorBytes = 16;
constexpr std::size_t kFailuresSearched = 8;
constexpr Operand kNurseryBegin = immediate(abi::kNurseryBegin);
constexpr Operand kNurseryEnd = immediate(abi::kNurseryEnd);

}  // namespace

using enum Mnemonic;

void Emitter::emit_operation(const Step& step) {
  const Operation& operation = input_.selection->operations[step.instr];
  const Reg first = step.operands[0];
  if (operation.form != Form::Nothing) note_position(*out_, operation.position);
  switch (operation.form) {
    case Form::Nothing: return;
    case Form::Unary: return emit_unary(operation, step.result, second_of(operation, step));
    case Form::Binary: return emit_binary(operation, step, false);
    case Form::Checked:
      emit_binary(operation, step, true);
      return jump_if(Condition::Overflow, failure(operation, step));
    case Form::Shift:
      if (step.operands[1] != kRcx) out_->mov(reg(kRcx), second_of(operation, step), 4);
      move_register(step.result, first);
      return out_->add(operation.mnemonic, reg(step.result), reg(kRcx), operation.size);
    case Form::Wide: return emit_wide(operation, step);
    case Form::Update:
      return out_->add(operation.mnemonic, second_of(operation, step),
                       first == kNoReg ? operation.constant : reg(first), operation.size);
    case Form::StoreWithBarrier: return emit_barrier(operation, step);
    case Form::Set: return emit_set(operation, step);
    case Form::Compare: return emit_test(operation, step);
    case Form::Check:
      emit_test(operation, step);
      return jump_if(negated(operation.condition), failure(operation, step));
    case Form::Branch: emit_test(operation, step); return emit_branch(operation.condition);
    case Form::Switch: return emit_switch(operation, step);
    case Form::CheckLimit: return emit_limit_check(step);
    case Form::NewSequence: return emit_new_sequence(operation, step);
    case Form::NewLarge: return emit_slow_allocation(*out_, step);
    case Form::Call: return emit_call(operation, frame_at(step));
    case Form::TryCall: return emit_try(operation, step);
    case Form::Landing: return unlink_handler();
    case Form::TailCall: return out_->add(Jump, operation.second);
    case Form::LastCall: emit_call(operation, data_.frame({}, {})); return out_->add(Ret);
    case Form::CallC:
    case Form::CallPureC: return emit_call_c(operation, step);
    case Form::Return: return out_->add(Ret);
    case Form::Origin:
      if (step.result == kNoReg)
        return out_->mov(state::kOrigin, immediate(data_.place(operation.position)));
      load_origin(*out_, step.result, operation, step);
      return out_->mov(state::kOrigin, reg(step.result));
    case Form::Raise: return write_raise(*out_);
    case Form::Unreachable: return out_->jump(stubs_[Stub::Unreachable]);
  }
}

Operand Emitter::second_of(const Operation& operation, const Step& step) const {
  if (step.operands[1] == regalloc::kInSlot) return place(step.from);
  Operand second = operation.second;
  if (step.operands[1] != kNoReg) second.base = step.operands[1];
  second.index = step.operands[2];
  return second;
}

void Emitter::emit_unary(const Operation& operation, Reg result, Operand from) {
  const Mnemonic mnemonic = operation.mnemonic;
  if (from.is(Kind::Immediate)) return emit_constant(result, from.value);
  if (mnemonic == Lea && from.index == kNoReg && from.value == 0 && from.base != kNoReg) {
    return move_register(result, from.base);
  }
  if ((mnemonic == IntToReal || mnemonic == ConvertReal) && !from.is_register(result)) {
    emit_constant(result, 0);  // They keep the upper part, so would wait for its last writer.
  }
  out_->add(mnemonic, reg(result), from, operation.size);
}

void Emitter::emit_binary(const Operation& operation, const Step& step, bool needs_flags) {
  const Mnemonic mnemonic = operation.mnemonic;
  const Reg result = step.result;
  Reg first = step.operands[0];
  Operand second = second_of(operation, step);
  if (second.is_register(result)) std::swap(first, second.base);
  if (mnemonic == Imul && second.is(Kind::Immediate)) {
    return out_->add({.mnemonic = ImulBy,
                      .size = operation.size,
                      .factor = static_cast<std::int32_t>(second.value),
                      .to = reg(result),
                      .from = reg(first)});
  }
  if (mnemonic == Add && !needs_flags && result != first && !second.is(Kind::Memory)) {
    return out_->add(Lea, reg(result), indexed(first, second.base, 0, second.value),
                     operation.size);
  }
  move_register(result, first);
  if (mnemonic == SqrtReal) second = reg(result);
  out_->add({mnemonic, operation.size, operation.condition, 0, reg(result), second});
}

void Emitter::emit_wide(const Operation& operation, const Step& step) {
  move_register(kRax, step.operands[0]);
  if (operation.mnemonic == Idiv) out_->add(Cqo, {}, {}, operation.size);
  if (operation.mnemonic == Div) emit_constant(kRdx, 0);
  out_->add(operation.mnemonic, second_of(operation, step), {}, operation.size);
}

void Emitter::emit_test(const Operation& operation, const Step& step) {
  const Mnemonic mnemonic = operation.mnemonic;
  if (mnemonic == Add || mnemonic == Sub || mnemonic == Imul)
    return emit_binary(operation, step, true);
  const Operand second = second_of(operation, step);
  if (step.operands[0] != kNoReg) {
    out_->add(mnemonic, reg(step.operands[0]), second, operation.size);
  } else if (mnemonic == Cmp && second.is(Kind::Register) && operation.constant.value == 0) {
    out_->add(Test, second, second, operation.size);
  } else {
    out_->add(mnemonic, second, operation.constant, operation.size);
  }
}

void Emitter::emit_set(const Operation& operation, const Step& step) {
  const Operand result = reg(step.result);
  emit_test(operation, step);
  out_->mov(result, immediate(0));  // Unlike `xor`, it leaves the flags.
  if (operation.condition != Condition::RealEqual) {
    return out_->add({.mnemonic = Set, .condition = operation.condition, .to = result});
  }
  const Label unordered = assembler_.new_label();
  out_->jump_if(Condition::Parity, unordered);
  out_->add({.mnemonic = Set, .condition = Condition::Equal, .to = result});
  out_->bind(unordered);
}

// The slot is remembered if the object is old, the value young, and the slot's last value not.
void Emitter::emit_barrier(const Operation& operation, const Step& step) {
  const Operand value = reg(step.operands[0]);
  const Operand slot = second_of(operation, step);
  const Operand temporary = reg(step.result);
  const Label slow = assembler_.new_label();
  const Label store = assembler_.new_label();
  const bool is_fresh = operation.barrier == lir::Barrier::Object;
  if (is_fresh) {
    out_->jump_if(reg(slot.base), Condition::AboveOrEqual, kNurseryEnd, slow);
  } else {
    if (operation.barrier == lir::Barrier::ObjectAndValue) {
      out_->jump_if(reg(slot.base), Condition::Below, kNurseryEnd, store);
    }
    out_->jump_if(value, Condition::Below, kNurseryEnd, slow);
  }
  out_->bind(store);
  out_->mov(slot, value);

  Listing& out = slow_paths_;
  out.bind(slow);
  // A fresh object may have been promoted since it was made.
  if (is_fresh) out.jump_if(value, Condition::AboveOrEqual, kNurseryEnd, store);
  if (!is_fresh) out.jump_if(value, Condition::Below, kNurseryBegin, store);
  // The last value must be even too, or it was a small IntInf and the slot is not remembered.
  constexpr auto kNurserySize = static_cast<std::int64_t>(abi::kNurseryEnd - abi::kNurseryBegin);
  static_assert(abi::kNurseryBegin % kNurserySize == 0 && (kNurserySize & (kNurserySize - 1)) == 0);
  out.mov(temporary, slot);
  out.add(And, temporary, immediate(-kNurserySize + 1));
  out.jump_if(temporary, Condition::Equal, kNurseryBegin, store);
  out.add(Lea, temporary, slot);
  out.mov(memory(step.result), value);
  out.add(Push, temporary);
  out.add(Call, label(stubs_[Stub::Remember]));
  out.add(Pop, temporary);
  out.jump(store);
}

void Emitter::emit_limit_check(const Step& step) {
  const Label slow = assembler_.new_label();
  const Label done = assembler_.new_label();
  out_->jump_if(reg(kAllocation), Condition::Above, state::kLimit, slow);
  out_->bind(done);
  slow_paths_.bind(slow);
  slow_paths_.add(Call, label(stubs_[Stub::Collect]));
  slow_paths_.call_site(frame_at(step));
  slow_paths_.jump(done);
}

// The header is written last, as the zeroes may cover it. They may also run past the end.
void Emitter::emit_new_sequence(const Operation& operation, const Step& step) {
  const Operand result = reg(step.result);
  const Operand size = second_of(operation, step);
  const Label slow = assembler_.new_label();
  const Label done = assembler_.new_label();
  out_->jump_if(size, Condition::Above, immediate(abi::kAllocationSlack - kVectorBytes), slow);
  out_->jump_if(reg(kAllocation), Condition::Above, state::kLimit, slow);
  out_->mov(result, reg(kAllocation));
  out_->add(Add, reg(kAllocation), size);
  if (operation.zeroes_all) {
    const Label zero = assembler_.new_label();
    emit_constant(kRealScratch, 0);
    out_->bind(zero);
    out_->add(Movups, memory(step.result), reg(kRealScratch));
    out_->add(Add, result, immediate(kVectorBytes));
    out_->jump_if(result, Condition::Below, reg(kAllocation), zero);
    out_->mov(result, reg(kAllocation));
    out_->add(Sub, result, size);
  } else {
    out_->mov(memory(kAllocation, -kWord), immediate(0));
  }
  out_->mov(memory(step.result), reg(step.operands[0]));
  out_->bind(done);
  slow_paths_.bind(slow);
  emit_slow_allocation(slow_paths_, step);
  slow_paths_.jump(done);
}

void Emitter::emit_slow_allocation(Listing& out, const Step& step) {
  out.mov(state::spilled_argument(0), reg(step.operands[0]));
  out.add(Call, label(stubs_[Stub::Allocate]));
  out.call_site(frame_at(step));
  out.mov(reg(step.result), state::spilled_argument(0));
}

// What State::origin must hold if this raises.
void Emitter::load_origin(Listing& out, Reg to, const Operation& operation, const Step& step) {
  if (is_users(operation.position))
    return out.mov(reg(to), immediate(data_.place(operation.position)));
  out.add(Lea, reg(to), memory(kRsp, step.has_frame ? frame_words_ * kWord : 0));
}

// The slow path that raises for a check. Neighbours that would be alike share one.
Label Emitter::failure(const Operation& operation, const Step& step) {
  const bool has_place = is_users(operation.position);
  const Failure wanted{operation.exception, has_place ? operation.position : 0,
                       !has_place && step.has_frame};
  for (const auto& [known, start] :
       std::span(failures_).last(std::min(failures_.size(), kFailuresSearched))) {
    if (known == wanted) return start;
  }
  const Label start = failures_.emplace_back(wanted, assembler_.new_label()).second;
  note_position(slow_paths_, operation.position);
  slow_paths_.bind(start);
  slow_paths_.mov(reg(kFirstArgument), immediate(operation.exception));
  load_origin(slow_paths_, kOriginArgument, operation, step);
  slow_paths_.jump(stubs_[Stub::Raise]);
  return start;
}

void Emitter::emit_call(const Operation& operation, lir::Address frame) {
  out_->add(Call, operation.second);
  out_->call_site(frame, data_.place(operation.position));
}

void Emitter::emit_try(const Operation& operation, const Step& step) {
  out_->mov(reg(kCallScratch), state::kHandler);
  out_->mov(kPreviousHandler, reg(kCallScratch));
  out_->mov(kHandlerCode, label(successor(1)));
  out_->mov(state::kHandler, reg(kRsp));
  emit_call(operation, frame_at(step));
  unlink_handler();
  go_to(successor(0));
}

void Emitter::unlink_handler() {
  out_->mov(reg(kCallScratch), kPreviousHandler);
  out_->mov(state::kHandler, reg(kCallScratch));
}

void Emitter::emit_call_c(const Operation& operation, const Step& step) {
  if (operation.form == Form::CallPureC) {  // C preserves rbx and the allocation pointer.
    out_->mov(reg(kRbx), reg(kRsp));
    out_->mov(reg(kRsp), state::kCStack);
    out_->add(Call, operation.second);
    return out_->mov(reg(kRsp), reg(kRbx));
  }
  const bool has_stack = operation.constant.value != 0;
  if (has_stack) out_->mov(reg(kR10), operation.constant);
  out_->mov(reg(kCallScratch), operation.second);
  out_->add(Call, label(stubs_[has_stack ? Stub::CallCWithStack : Stub::CallC]));
  out_->call_site(frame_at(step));
}

}  // namespace simile::x64
