#include "back/lower/lower.h"

#include "back/lower/context.h"
#include "support/internal_error.h"

namespace simile::lower {
namespace {

VReg lower_real_unary(Context& cx, Value value, Lir op) {
  return cx.out.binary(op, cx.size_of(value), in_register(cx, cx.operand(value, 0)));
}

VReg lower_real_binary(Context& cx, Value value, Lir op) {
  return cx.out.add_with_result(arithmetic(cx, value, op), Kind::Real);
}

VReg lower_conversion(Context& cx, Value value, Lir op) {
  const Value input = cx.operand(value, 0);
  if (cx.rep_of(input) == cx.rep_of(value)) return in_register(cx, input);
  return cx.out.unary(op, cx.size_of(op == Lir::RealToInt ? input : value),
                      register_or_memory(cx, input), kind_of(cx.rep_of(value)));
}

VReg compute(Context& cx, Value value) {
  switch (cx.instr_of(value).op) {
    case Op::Add: return lower_add(cx, value);
    case Op::Sub: return lower_sub(cx, value);
    case Op::Mul: return lower_mul(cx, value);
    case Op::AddChecked: return lower_checked(cx, value, Lir::Add);
    case Op::SubChecked: return lower_checked(cx, value, Lir::Sub);
    case Op::MulChecked: return lower_checked(cx, value, Lir::Mul);
    case Op::SignedQuot: return lower_division(cx, value, Lir::SignedQuot);
    case Op::SignedRem: return lower_division(cx, value, Lir::SignedRem);
    case Op::UnsignedQuot: return lower_division(cx, value, Lir::UnsignedQuot);
    case Op::UnsignedRem: return lower_division(cx, value, Lir::UnsignedRem);
    case Op::And: return lower_bitwise(cx, value, Lir::And);
    case Op::Or: return lower_bitwise(cx, value, Lir::Or);
    case Op::Xor: return lower_bitwise(cx, value, Lir::Xor);
    case Op::ShiftLeft: return lower_shift(cx, value, Lir::ShiftLeft);
    case Op::ShiftRight: return lower_shift(cx, value, Lir::ShiftRight);
    case Op::ShiftRightSigned: return lower_shift(cx, value, Lir::ShiftRightSigned);
    case Op::AddOverflows:
    case Op::SubOverflows:
    case Op::MulOverflows:
    case Op::Equal:
    case Op::Less:
    case Op::Below:
    case Op::RealEqual:
    case Op::RealLess:
    case Op::RealLessEqual:
    case Op::IsImmediate: return lower_set(cx, value);
    case Op::Resize: return lower_resize(cx, value);
    case Op::SignExtend: return lower_sign_extend(cx, value);
    case Op::Bitcast: return lower_bitcast(cx, value);
    case Op::Narrow:
    case Op::Cast: return in_register(cx, cx.operand(value, 0));
    case Op::RealAdd: return lower_real_binary(cx, value, Lir::RealAdd);
    case Op::RealSub: return lower_real_binary(cx, value, Lir::RealSub);
    case Op::RealMul: return lower_real_binary(cx, value, Lir::RealMul);
    case Op::RealDiv: return lower_real_binary(cx, value, Lir::RealDiv);
    case Op::RealNeg: return lower_real_unary(cx, value, Lir::RealNegate);
    case Op::RealAbs: return lower_real_unary(cx, value, Lir::RealAbs);
    case Op::RealSqrt: return lower_real_unary(cx, value, Lir::RealSqrt);
    case Op::IntToReal: return lower_conversion(cx, value, Lir::IntToReal);
    case Op::RealToInt: return lower_conversion(cx, value, Lir::RealToInt);
    case Op::RealResize: return lower_conversion(cx, value, Lir::RealResize);
    case Op::Tag:
    case Op::Field:
    case Op::Load:
    case Op::Length:
    case Op::Element:
    case Op::LoadElement:
    case Op::Peek:
    case Op::GetGlobal:
      return cx.out.unary(Lir::Move, loaded_size(cx, value), address_of(cx, value),
                          kind_of(cx.rep_of(value)));
    case Op::New: return lower_new(cx, value);
    case Op::NewSequence: return lower_new_sequence(cx, value);
    case Op::CallC: return lower_call_c(cx, value);
    case Op::Store:
    case Op::StoreElement:
    case Op::Poke:
    case Op::SetGlobal: lower_store(cx, value); return kNoVReg;
    case Op::CopyElements: lower_copy(cx, value); return kNoVReg;
    case Op::Check: lower_check(cx, value); return kNoVReg;
    case Op::Poll: check_limit(cx); return kNoVReg;
    case Op::Origin: return cx.out.add_with_result(Draft({Lir::Origin}));
    case Op::Rare: return kNoVReg;
    case Op::Call:
    case Op::Apply: lower_call(cx, value); return kNoVReg;
    case Op::Touch:
      if (ssa::is_constant(cx.operand(value, 0))) return kNoVReg;
      return cx.out.add(Draft({Lir::Keep}, {}, from(in_register(cx, cx.operand(value, 0))),
                              regalloc::kSecondInSlot));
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
  internal_error("lower", ssa::name_of(cx.instr_of(value).op));
}

// An instruction that raises leaves the uncommitted objects behind, but nothing can refer to them.
void lower_instr(Context& cx, Value value) {
  const Op op = cx.instr_of(value).op;
  if (op == Op::Result) return;  // It came with its call.
  cx.out.position = cx.instr_of(value).position;
  if (has(op, ssa::kWrites) && op != Op::NewSequence) commit_allocations(cx);
  cx.vregs[value] = compute(cx, value);
}

void lower_block(Context& cx, ssa::BlockId id) {
  const ssa::Block& block = cx.body->blocks[id];
  regalloc::Function& flow = cx.out.function.flow;
  regalloc::Block& lowered = flow.blocks[id_at<regalloc::BlockId>(index_of(id))];
  lowered.first = static_cast<std::uint32_t>(flow.instrs.size());
  lowered.is_cold = cx.plan.is_cold(id);
  cx.block = id;
  cx.out.position = 0;
  cx.scaled = {};

  if (cx.arrivals[id] == Arrival::Plain) {
    lowered.params = {flow.kinds.size(), flow.kinds.size() + block.param_count};
    for (const Value param : block.params()) {
      cx.vregs[param] = cx.out.new_vreg(kind_of(cx.rep_of(param)));
    }
  } else {
    if (cx.arrivals[id] == Arrival::Exception) cx.out.add(Draft({Lir::Landing}));
    receive(cx, block.params());
  }
  for (const Value value : block.body()) {
    if (cx.plan.timing(value) == Timing::InPlace) lower_instr(cx, value);
  }
  commit_allocations(cx);
  lowered.first_successor = static_cast<std::uint32_t>(flow.successor_pool.size());
  cx.out.position = cx.instr_of(block.last()).position;
  lower_end(cx);
  lowered.successor_count =
      static_cast<std::uint32_t>(flow.successor_pool.size()) - lowered.first_successor;
  lowered.end = static_cast<std::uint32_t>(flow.instrs.size());
}

}  // namespace

Lowerer::Lowerer(const ssa::Program& program, const lir::Shapes& shapes, const lir::Target& target)
    : context_(std::make_unique<Context>(program, shapes, target)) {}

Lowerer::~Lowerer() = default;

const lir::Function& Lowerer::lower(const ssa::Body& body) {
  Context& cx = *context_;
  cx.body = &body;
  cx.plan.analyse(body);
  cx.out.function.clear();
  cx.out.function.flow.blocks.resize(body.blocks.size());
  cx.tested = {};
  cx.vregs.assign(body.instrs.size(), kNoVReg);
  cx.arrivals.assign(body.blocks.size(), Arrival::Never);
  cx.arrivals[ssa::BlockId{0}] = Arrival::Results;
  for (const ssa::BlockId block : body.blocks.ids()) {
    if (cx.arrivals[block] != Arrival::Never) lower_block(cx, block);
  }
  return cx.out.function;
}

// A constant is loaded again for each use, so it never needs a slot.
VReg in_register(Context& cx, Value value) {
  if (ssa::is_constant(value)) {
    const bool is_real = ssa::is_real(cx.rep_of(value));
    return cx.out.unary(Lir::Move, kWord, {constant_operand(cx, value)},
                        is_real ? Kind::Real : Kind::Integer);
  }
  if (cx.vregs[value] == kNoVReg) cx.vregs[value] = compute(cx, value);
  return cx.vregs[value];
}

Operand constant_operand(const Context& cx, Value constant) {
  const ssa::Constant& known = cx.program.constant(constant);
  if (known.kind == ssa::ConstantKind::Bits)
    return immediate(static_cast<std::int64_t>(known.bits));
  if (known.kind == ssa::ConstantKind::Code) return lir::address(known.function);
  return lir::address(lir::Symbol::object(constant));
}

std::optional<std::int64_t> small_constant(const Context& cx, Value value, unsigned size) {
  const std::optional<std::uint64_t> bits = cx.number(value);
  if (!bits) return std::nullopt;
  if (size < kWord) return static_cast<std::int32_t>(*bits);
  const auto number = static_cast<std::int64_t>(*bits);
  return lir::fits_int32(number) ? std::optional(number) : std::nullopt;
}

bool folds_as_memory(const Context& cx, Value value) {
  return cx.is_waiting_load(value) && loaded_size(cx, value) == cx.size_of(value);
}

Source register_or_memory(Context& cx, Value value) {
  return folds_as_memory(cx, value) ? address_of(cx, value) : from(in_register(cx, value));
}

// An immediate, a place in memory or a register, for an operation of the value's own size.
Source any_source(Context& cx, Value value) {
  if (!ssa::is_constant(value)) return register_or_memory(cx, value);
  if (is_real(cx.rep_of(value))) return {constant_operand(cx, value)};
  const std::optional<std::int64_t> constant = small_constant(cx, value, cx.size_of(value));
  return constant ? Source{immediate(*constant)} : from(in_register(cx, value));
}

}  // namespace simile::lower
