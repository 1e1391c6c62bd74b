#include "back/x64/selector.h"

#include "support/internal_error.h"

namespace simile::x64 {

using lir::Timing;
using regalloc::kNoVReg;
using regalloc::VReg;
using ssa::Op;
using ssa::Rep;

const Selection& Selector::select(const ssa::Body& body) {
  body_ = &body;
  plan_.analyse(body);
  out_.function.clear();
  out_.operations.clear();
  out_.has_handler = false;
  tested_ = {};
  out_.function.blocks.resize(body.blocks.size());
  vregs_.assign(body.instrs.size(), kNoVReg);
  arrivals_.assign(body.blocks.size(), Arrival::Never);
  arrivals_[ssa::BlockId{0}] = Arrival::Results;
  for (const ssa::BlockId block : body.blocks.ids()) {
    if (arrivals_[block] != Arrival::Never) select_block(block);
  }
  return out_;
}

void Selector::select_block(ssa::BlockId id) {
  const ssa::Block& block = body_->blocks[id];
  regalloc::Function& function = out_.function;
  regalloc::Block& selected = function.blocks[id_at<regalloc::BlockId>(index_of(id))];
  selected.first = static_cast<std::uint32_t>(function.instrs.size());
  selected.is_cold = plan_.is_cold(id);
  block_ = id;
  position_ = 0;
  scaled_ = {};

  if (arrivals_[id] == Arrival::Plain) {
    selected.params = {function.kinds.size(), function.kinds.size() + block.param_count};
    for (const Value param : block.params()) vregs_[param] = new_vreg(kind_of(rep_of(param)));
  } else {
    if (arrivals_[id] == Arrival::Exception) add({{.form = Form::Landing}});
    receive(block.params());
  }
  for (const Value value : block.body()) {
    if (plan_.timing(value) == Timing::InPlace) select_instr(value);
  }
  commit_allocations();
  selected.first_successor = static_cast<std::uint32_t>(function.successor_pool.size());
  position_ = instr_of(block.last()).position;
  select_end(id);
  selected.successor_count =
      static_cast<std::uint32_t>(function.successor_pool.size()) - selected.first_successor;
  selected.end = static_cast<std::uint32_t>(function.instrs.size());
}

// An instruction that raises leaves the uncommitted objects behind, but nothing can refer to them.
void Selector::select_instr(Value value) {
  const Op op = instr_of(value).op;
  if (op == Op::Result) return;  // It came with its call.
  position_ = instr_of(value).position;
  if (has(op, ssa::kWrites) && op != Op::NewSequence) commit_allocations();
  vregs_[value] = compute(value);
}

VReg Selector::compute(Value value) {
  using enum Mnemonic;
  const Rep rep = rep_of(value);
  const std::uint8_t size = size_of(rep);
  switch (instr_of(value).op) {
    case Op::Add: return select_add(value);
    case Op::Sub: return select_sub(value);
    case Op::Mul: return select_mul(value);
    case Op::AddChecked: return select_checked(value, Add);
    case Op::SubChecked: return select_checked(value, Sub);
    case Op::MulChecked: return select_checked(value, Imul);
    case Op::SignedQuot: return select_division(value, true, false);
    case Op::SignedRem: return select_division(value, true, true);
    case Op::UnsignedQuot: return select_division(value, false, false);
    case Op::UnsignedRem: return select_division(value, false, true);
    case Op::And: return select_bitwise(value, And);
    case Op::Or: return select_bitwise(value, Or);
    case Op::Xor: return select_bitwise(value, Xor);
    case Op::ShiftLeft: return select_shift(value, Shl);
    case Op::ShiftRight: return select_shift(value, Shr);
    case Op::ShiftRightSigned: return select_shift(value, Sar);
    case Op::AddOverflows:
    case Op::SubOverflows:
    case Op::MulOverflows:
    case Op::Equal:
    case Op::Less:
    case Op::Below:
    case Op::RealEqual:
    case Op::RealLess:
    case Op::RealLessEqual:
    case Op::IsImmediate: return select_set(value);
    case Op::Resize: return select_resize(value);
    case Op::SignExtend: return select_sign_extend(value);
    case Op::Bitcast: return select_bitcast(value);
    case Op::Narrow:
    case Op::Cast: return in_register(operand(value, 0));
    case Op::RealAdd: return add_with_result(arithmetic(value, AddReal), Kind::Real);
    case Op::RealSub: return add_with_result(arithmetic(value, SubReal), Kind::Real);
    case Op::RealMul: return add_with_result(arithmetic(value, MulReal), Kind::Real);
    case Op::RealDiv: return add_with_result(arithmetic(value, DivReal), Kind::Real);
    case Op::RealNeg: return select_sign_bit(value, Xorps);
    case Op::RealAbs: return select_sign_bit(value, Andps);
    case Op::RealSqrt: return binary(SqrtReal, size, in_register(operand(value, 0)), {});
    case Op::IntToReal:
      return unary(IntToReal, size, register_or_memory(operand(value, 0)), Kind::Real);
    case Op::RealToInt:
      return unary(RealToInt, size_of(rep_of(operand(value, 0))), source(operand(value, 0)));
    case Op::RealResize:
      if (rep_of(operand(value, 0)) == rep) return in_register(operand(value, 0));
      return unary(ConvertReal, size, source(operand(value, 0)), Kind::Real);
    case Op::Tag:
    case Op::Field:
    case Op::Load:
    case Op::Length:
    case Op::Element:
    case Op::LoadElement:
    case Op::Peek:
    case Op::GetGlobal: return load(address_of(value), loaded_size(value), rep);
    case Op::New: return select_new(value);
    case Op::NewSequence: return select_new_sequence(value);
    case Op::CallC: return select_call_c(value);
    case Op::Store:
    case Op::StoreElement:
    case Op::Poke:
    case Op::SetGlobal: select_store(value); return kNoVReg;
    case Op::CopyElements: select_copy(value); return kNoVReg;
    case Op::Check: select_check(value); return kNoVReg;
    case Op::Poll: check_limit(); return kNoVReg;
    case Op::Origin: select_origin(); return kNoVReg;
    case Op::Rare: return kNoVReg;
    case Op::Call:
    case Op::Apply: select_transfer(value, Form::Call); return kNoVReg;
    case Op::Touch:
      if (ssa::is_constant(operand(value, 0))) return kNoVReg;
      return add(draft({Form::Nothing}, kNoVReg, from(in_register(operand(value, 0))), 0));
    case Op::Param:
    case Op::Result:
    case Op::Closure:
    case Op::Outer:
    case Op::Scope:
    case Op::Jump:
    case Op::Branch:
    case Op::Switch:
    case Op::Return:
    case Op::Raise:
    case Op::TailCall:
    case Op::TailApply:
    case Op::TryCall:
    case Op::TryApply:
    case Op::Unreachable: break;
  }
  internal_error("select", ssa::name_of(instr_of(value).op));
}

// A constant is loaded again for each use, so it never needs a slot.
VReg Selector::in_register(Value value) {
  if (ssa::is_constant(value)) return load_constant(value);
  if (vregs_[value] == kNoVReg) vregs_[value] = compute(value);
  return vregs_[value];
}

VReg Selector::load_constant(Value value) {
  const ssa::Constant& constant = program_.constant(value);
  if (constant.kind == ssa::ConstantKind::Code) {
    return unary(Mnemonic::Mov, 8, {label(lir::label_of(constant.function))});
  }
  const auto bits = static_cast<std::int64_t>(data_.bits_of(value));
  return unary(Mnemonic::Mov, 8, {immediate(bits)},
               is_real(constant.rep()) ? Kind::Real : Kind::Integer);
}

VReg Selector::load_number(std::uint64_t bits) {
  return unary(Mnemonic::Mov, 8, {immediate(static_cast<std::int64_t>(bits))});
}

// An immediate, a place in memory or a register, for an operation of the value's own size.
Selector::Source Selector::source(Value value) {
  if (ssa::is_constant(value)) {
    if (is_real(rep_of(value))) return {absolute(data_.literal(data_.bits_of(value)))};
    if (const auto constant = small_constant(value, size_of(rep_of(value)))) {
      return {immediate(*constant)};
    }
  }
  return register_or_memory(value);
}

Selector::Source Selector::register_or_memory(Value value) {
  return folds_as_memory(value) ? address_of(value) : from(in_register(value));
}

// The immediate that stands for it in an operation of `size` bytes.
std::optional<std::int64_t> Selector::small_constant(Value value, unsigned size) {
  if (!ssa::is_constant(value) || program_.constant(value).kind == ssa::ConstantKind::Code) {
    return std::nullopt;
  }
  const auto bits = static_cast<std::int64_t>(data_.bits_of(value));
  if (size < 8) return static_cast<std::int32_t>(bits);
  return fits_int32(bits) ? std::optional(bits) : std::nullopt;
}

std::optional<std::uint64_t> Selector::number(Value value) const {
  if (!ssa::is_constant(value)) return std::nullopt;
  const ssa::Constant& constant = program_.constant(value);
  return constant.kind == ssa::ConstantKind::Bits ? std::optional(constant.bits) : std::nullopt;
}

bool Selector::is_waiting(Value value, Op op) const {
  return !ssa::is_constant(value) && vregs_[value] == kNoVReg && instr_of(value).op == op;
}

bool Selector::is_waiting_load(Value value) const {
  return !ssa::is_constant(value) && vregs_[value] == kNoVReg && lir::is_load(instr_of(value).op);
}

bool Selector::folds_as_memory(Value value) const {
  return is_waiting_load(value) && loaded_size(value) == size_of(rep_of(value));
}

Selector::Draft Selector::draft(Operation operation, VReg first, Source second,
                                regalloc::Traits traits) {
  operation.second = second.operand;
  if (second.operand.is(Operand::Kind::Register)) traits |= regalloc::kSecondInSlot;
  return {operation, {.operands = {first, second.base, second.index}, .traits = traits}};
}

VReg Selector::add(const Draft& draft) {
  out_.operations.emplace_back(draft.operation).position = position_;
  out_.function.instrs.push_back(draft.instr);
  return draft.instr.result;
}

VReg Selector::add_with_result(Draft draft, Kind kind) {
  draft.instr.result = new_vreg(kind);
  return add(draft);
}

VReg Selector::unary(Mnemonic mnemonic, std::uint8_t size, Source operand, Kind kind) {
  return add_with_result(
      draft({Form::Unary, mnemonic, size}, kNoVReg, operand, regalloc::kSharesAny), kind);
}

Selector::Draft Selector::binary_draft(Mnemonic mnemonic, std::uint8_t size, VReg first,
                                       Source second) {
  regalloc::Traits traits = regalloc::kSharesFirst;
  if (commutes(mnemonic) && second.operand.is(Operand::Kind::Register)) {
    traits |= regalloc::kCommutes | regalloc::kSharesSecond;
  }
  return draft({Form::Binary, mnemonic, size}, first, second, traits);
}

VReg Selector::binary(Mnemonic mnemonic, std::uint8_t size, VReg first, Source second) {
  const Kind kind = out_.function.kinds[first] == Kind::Real ? Kind::Real : Kind::Integer;
  return add_with_result(binary_draft(mnemonic, size, first, second), kind);
}

regalloc::Kind Selector::kind_of(Rep rep) {
  if (is_real(rep)) return Kind::Real;
  return rep == Rep::Ptr ? Kind::Pointer : Kind::Integer;
}

}  // namespace simile::x64
