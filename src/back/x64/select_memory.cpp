// Selection of loads, stores and allocations. A pointer into an object exists only within one
// operation, or on the way into a call of C, so the collector never sees one.
#include <algorithm>
#include <bit>

#include "back/x64/convention.h"
#include "back/x64/selector.h"

namespace simile::x64 {
namespace {

// An index this small can join a displacement, whatever the element's size and the object's
// address.
constexpr std::int64_t kLargestFoldedIndex = 2048;

bool is_small_index(std::optional<std::uint64_t> index) {
  return index && *index + kLargestFoldedIndex <= 2 * kLargestFoldedIndex;
}

}  // namespace

using enum Mnemonic;
using lir::Barrier;
using regalloc::kNoVReg;
using regalloc::VReg;
using ssa::Op;
using ssa::Rep;

Selector::Source Selector::address_of(Value access) {
  const ssa::Instr& instr = instr_of(access);
  const Op op = instr.op;
  if (op == Op::GetGlobal || op == Op::SetGlobal) return {absolute(data_.global(instr.global()))};
  const Value object = operand(access, 0);
  if (op == Op::Tag) return field_address(object, abi::kTagOffset);
  if (op == Op::Length) return field_address(object, abi::kLengthOffset);
  if (op == Op::Peek || op == Op::Poke) {
    const int start = rep_of(object) == Rep::Ptr ? abi::kPayloadOffset : 0;
    return element_address(object, operand(access, 1), 1, start);
  }
  const std::int64_t offset = shapes_.offset(instr.layout(), instr.field);
  if (op == Op::Field || op == Op::Load || op == Op::Store) return field_address(object, offset);
  return element_address(object, operand(access, 1), shapes_[instr.layout()].bytes, offset);
}

Selector::Source Selector::field_address(Value object, std::int64_t offset) {
  const std::optional<std::int64_t> address = small_constant(object, kWord);
  if (address && fits_int32(*address + offset)) return {memory(kNoReg, *address + offset)};
  return {memory(kNoReg, offset), in_register(object)};
}

Selector::Source Selector::element_address(Value sequence, Value index, std::uint32_t stride,
                                           std::int64_t offset) {
  const auto displace = [&](Value constant) {
    return offset + static_cast<std::int64_t>(number(constant).value_or(0)) * stride;
  };
  if (stride == 0 || is_small_index(number(index))) return field_address(sequence, displace(index));
  if (is_waiting(index, Op::Add) && is_small_index(number(operand(index, 1)))) {
    offset = displace(operand(index, 1));
    index = operand(index, 0);
  }
  Source address = field_address(sequence, offset);
  address.operand.scale_log2 = static_cast<std::uint8_t>(std::min(std::countr_zero(stride), 3));
  address.index = in_register(index);
  const std::uint32_t factor = stride >> address.operand.scale_log2;
  if (factor == 1) return address;
  if (scaled_.index != address.index || scaled_.factor != factor) {
    scaled_ = {address.index, factor, multiply(address.index, factor, kWord)};
  }
  address.index = scaled_.product;
  return address;
}

unsigned Selector::loaded_size(Value load) const {
  if (instr_of(load).op == Op::Tag) return sizeof(std::uint16_t);
  if (instr_of(load).op == Op::Length) return sizeof(std::uint32_t);
  return lir::bytes_of(rep_of(load));
}

VReg Selector::load(Source address, unsigned size, Rep rep) {
  if (size < 4) return unary(size == 1 ? Movzx8 : Movzx16, 4, address);
  return unary(is_real(rep) ? MovReal : Mov, static_cast<std::uint8_t>(size), address,
               kind_of(rep));
}

void Selector::store(Source address, Value value) {
  store(address, value, lir::bytes_of(rep_of(value)));
}

void Selector::store(Source address, Value value, unsigned size) {
  Operation update{Form::Update, Mov, static_cast<std::uint8_t>(size)};
  VReg stored = kNoVReg;
  if (!ssa::is_constant(value)) {
    stored = in_register(value);
    if (is_real(rep_of(value))) update.mnemonic = MovReal;
  } else if (program_.constant(value).kind == ssa::ConstantKind::Code) {
    update.constant = label(lir::label_of(program_.constant(value).function));
  } else {
    return store_number(address, data_.bits_of(value), size);
  }
  add(draft(update, stored, address, 0));
}

void Selector::store_number(Source address, std::uint64_t bits, unsigned size) {
  Operation update{Form::Update, Mov, static_cast<std::uint8_t>(size)};
  update.constant = immediate(static_cast<std::int64_t>(bits));
  const bool is_small = size < kWord || fits_int32(update.constant.value);
  add(draft(update, is_small ? kNoVReg : load_number(bits), address, 0));
}

void Selector::store_with_barrier(Source address, Value value, Barrier barrier) {
  if (barrier == Barrier::None) return store(address, value);
  const Operation operation{.form = Form::StoreWithBarrier, .barrier = barrier};
  add_with_result(draft(operation, in_register(value), address, 0), Kind::Integer);
}

void Selector::select_store(Value access) {
  const Value value = body_->operands(access).back();
  if (!ssa::is_constant(value)) in_register(value);
  const Source address = address_of(access);
  store_with_barrier(address, value, plan_.barrier(value, address.base != kNoVReg));
}

// Returns its address.
Selector::Source Selector::start_object(Value value, abi::Word header) {
  if (plan_.checks_limit(value)) check_limit();
  const Source start{memory(kAllocation, uncommitted_)};
  uncommitted_ += plan_.bumped_size(value).value_or(0);
  store_number(start, header, kWord);
  return start;
}

// Padding is zeroed, since the runtime compares objects by whole words.
VReg Selector::select_new(Value value) {
  if (!plan_.bumped_size(value)) return select_large_new(value);
  const ssa::LayoutId layout = instr_of(value).layout();
  const lir::Shape& shape = shapes_[layout];
  const std::span<const Value> fields = body_->operands(value);
  const Source start = start_object(value, shape.header);
  const auto at = [&](std::int64_t offset) {
    return Source{memory(kAllocation, start.operand.value + offset)};
  };
  const std::int64_t last_word = shape.bytes;
  const auto fills_last_word = [&](std::size_t i) {
    return shapes_.offset(layout, i) == last_word && !is_real(rep_of(fields[i])) &&
           shape.field_bytes % kWord == lir::bytes_of(rep_of(fields[i]));
  };
  bool is_padded = !shape.has_padding();
  for (std::size_t i = 0; i < fields.size() && !is_padded; ++i) is_padded = fills_last_word(i);
  if (!is_padded) store_number(at(last_word), 0, kWord);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const unsigned size = fills_last_word(i) ? kWord : lir::bytes_of(rep_of(fields[i]));
    store(at(shapes_.offset(layout, i)), fields[i], size);
  }
  return unary(Lea, kWord, start, Kind::Pointer);
}

VReg Selector::select_large_new(Value value) {
  const ssa::LayoutId layout = instr_of(value).layout();
  commit_allocations();
  const VReg record = add_with_result(
      draft({Form::NewLarge}, load_number(shapes_[layout].header), {}, regalloc::kSafepoint),
      Kind::Pointer);
  const std::span<const Value> fields = body_->operands(value);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    store_with_barrier({memory(kNoReg, shapes_.offset(layout, i)), record}, fields[i],
                       plan_.barrier(fields[i], true));
  }
  return record;
}

VReg Selector::select_new_sequence(Value value) {
  const lir::Shape& shape = shapes_[instr_of(value).layout()];
  const bool zeroes_all = shape.pointers != 0 || shape.has_padding();
  if (const std::optional<std::uint32_t> size = plan_.bumped_size(value)) {
    const std::uint64_t length = number(operand(value, 0)).value_or(0);
    const Source start = start_object(value, shape.sequence_header(length));
    const std::int64_t first = zeroes_all ? kWord : std::max(kWord, *size - kWord);
    for (std::int64_t offset = first; offset < *size; offset += kWord) {
      store_number({memory(kAllocation, start.operand.value + offset)}, 0, kWord);
    }
    return unary(Lea, kWord, start, Kind::Pointer);
  }
  commit_allocations();
  const VReg length = in_register(operand(value, 0));
  VReg size = multiply(length, shape.bytes, kWord);
  const bool is_whole = shape.bytes % kWord == 0;
  size = binary(Add, kWord, size, {immediate(is_whole ? kWord : 2 * kWord - 1)});
  if (!is_whole) size = binary(And, kWord, size, {immediate(-kWord)});
  const auto empty = static_cast<std::int64_t>(shape.header);
  const VReg high = shift(Shl, length, 8 * abi::kLengthOffset);
  const VReg header =
      binary(Or, kWord, high,
             fits_int32(empty) ? Source{immediate(empty)} : from(load_number(shape.header)));
  const Operation operation{.form = Form::NewSequence, .zeroes_all = zeroes_all};
  return add_with_result(draft(operation, header, from(size), regalloc::kSafepoint), Kind::Pointer);
}

void Selector::select_copy(Value value) {
  const lir::Shape& shape = shapes_[instr_of(value).layout()];
  if (shape.pointers != 0) {
    gather(body_->operands(value));
    return call_c("simile_copy_elements", false);
  }
  const auto start = [&](std::size_t i) {
    const Source address =
        element_address(operand(value, i), operand(value, i + 1), shape.bytes, abi::kPayloadOffset);
    return Argument{unary(Lea, kWord, address), Rep::W64};
  };
  arguments_ = {
      start(0), start(2), {multiply(in_register(operand(value, 4)), shape.bytes, kWord), Rep::W64}};
  call_c("memmove", true);
}

void Selector::check_limit() {
  commit_allocations();
  add({{Form::CheckLimit}, {.traits = regalloc::kSafepoint}});
}

void Selector::commit_allocations() {
  if (uncommitted_ == 0) return;
  add({{.form = Form::Update,
        .mnemonic = Add,
        .second = reg(kAllocation),
        .constant = immediate(uncommitted_)}});
  uncommitted_ = 0;
}

}  // namespace simile::x64
