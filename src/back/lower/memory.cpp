// Loads, stores and allocations. A pointer into an object exists only within one instruction, or on
// the way into a call of C, so the collector never sees one.
#include <algorithm>
#include <bit>

#include "back/lower/context.h"

namespace simile::lower {
namespace {

// An index this small can join a displacement, whatever the element's size.
constexpr std::int64_t kLargestFoldedIndex = 2048;

bool is_small_index(std::optional<std::uint64_t> index) {
  return index && *index + kLargestFoldedIndex <= 2 * kLargestFoldedIndex;
}

Source element_address(Context& cx, Value sequence, Value index, std::uint32_t stride,
                       std::int64_t offset) {
  const auto displace = [&](Value constant) {
    return offset + static_cast<std::int64_t>(cx.number(constant).value_or(0)) * stride;
  };
  if (stride == 0 || is_small_index(cx.number(index))) {
    return field_address(cx, sequence, displace(index));
  }
  if (cx.is_waiting(index, Op::Add) && is_small_index(cx.number(cx.operand(index, 1)))) {
    offset = displace(cx.operand(index, 1));
    index = cx.operand(index, 0);
  }
  const auto log2 = static_cast<std::uint8_t>(std::min(std::countr_zero(stride), 3));
  Source address{lir::indexed(kNoReg, kNoReg, log2, offset), in_register(cx, sequence),
                 in_register(cx, index)};
  const std::uint32_t factor = stride >> log2;
  if (factor == 1) return address;
  if (cx.scaled.index != address.index || cx.scaled.factor != factor) {
    cx.scaled = {address.index, factor, cx.out.multiply(address.index, factor, kWord)};
  }
  address.index = cx.scaled.product;
  return address;
}

void store(Context& cx, Source address, Value value, unsigned size) {
  if (const auto bits = cx.number(value)) return cx.out.store_number(address, *bits, size);
  cx.out.store(address, in_register(cx, value), size);
}

void store_with_barrier(Context& cx, Source address, Value value) {
  const lir::Barrier barrier = cx.plan.barrier(value, address.base != kNoVReg);
  if (barrier == lir::Barrier::None) {
    return store(cx, address, value, lir::bytes_of(cx.rep_of(value)));
  }
  cx.out.add_with_result(
      Draft({.op = Lir::StorePointer, .detail = static_cast<std::uint8_t>(barrier)},
            from(in_register(cx, value)), address));
}

// An object that is being written beyond the allocation pointer.
class Bumped {
 public:
  Bumped(Context& cx, Value value, abi::Word header) : cx_(cx) {
    if (cx.plan.checks_limit(value)) check_limit(cx);
    start_ = cx.uncommitted;
    cx.uncommitted += cx.plan.bumped_size(value).value_or(0);
    cx.out.store_number(at(0), header, kWord);
  }

  Source at(std::int64_t offset) const {
    return {lir::memory(cx_.convention.allocation, start_ + offset)};
  }
  VReg address() const { return cx_.out.unary(Lir::AddressOf, kWord, at(0), Kind::Pointer); }

 private:
  Context& cx_;
  std::int64_t start_ = 0;
};

VReg lower_large_new(Context& cx, Value value) {
  const ssa::LayoutId layout = cx.instr_of(value).layout();
  commit_allocations(cx);
  const VReg header = cx.out.load_number(cx.shapes[layout].header);
  const VReg record = cx.out.add_with_result(
      Draft({Lir::NewLarge}, from(header), {}, regalloc::kSafepoint), Kind::Pointer);
  const std::span<const Value> fields = cx.body->operands(value);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    store_with_barrier(cx, {lir::memory(kNoReg, cx.shapes.offset(layout, i)), record}, fields[i]);
  }
  return record;
}

}  // namespace

Source address_of(Context& cx, Value access) {
  const ssa::Instr& instr = cx.instr_of(access);
  const Op op = instr.op;
  if (op == Op::GetGlobal || op == Op::SetGlobal) return {lir::memory(instr.global())};
  const Value object = cx.operand(access, 0);
  if (op == Op::Tag) return field_address(cx, object, abi::kTagOffset);
  if (op == Op::Length) return field_address(cx, object, abi::kLengthOffset);
  if (op == Op::Peek || op == Op::Poke) {
    const int start = cx.rep_of(object) == Rep::Ptr ? abi::kPayloadOffset : 0;
    return element_address(cx, object, cx.operand(access, 1), 1, start);
  }
  const std::int64_t offset = cx.shapes.offset(instr.layout(), instr.field);
  if (op == Op::Field || op == Op::Load || op == Op::Store)
    return field_address(cx, object, offset);
  return element_address(cx, object, cx.operand(access, 1), cx.shapes[instr.layout()].bytes,
                         offset);
}

Source field_address(Context& cx, Value object, std::int64_t offset) {
  if (ssa::is_constant(object) && !cx.number(object)) {
    return {lir::memory(constant_operand(cx, object).symbol, offset)};
  }
  return {lir::memory(kNoReg, offset), in_register(cx, object)};
}

unsigned loaded_size(const Context& cx, Value load) {
  if (cx.instr_of(load).op == Op::Tag) return sizeof(std::uint16_t);
  if (cx.instr_of(load).op == Op::Length) return sizeof(std::uint32_t);
  return lir::bytes_of(cx.rep_of(load));
}

void lower_store(Context& cx, Value access) {
  const Value value = cx.body->operands(access).back();
  if (!ssa::is_constant(value)) in_register(cx, value);
  store_with_barrier(cx, address_of(cx, access), value);
}

// Padding is zeroed, since the runtime compares objects by whole words.
VReg lower_new(Context& cx, Value value) {
  if (!cx.plan.bumped_size(value)) return lower_large_new(cx, value);
  const ssa::LayoutId layout = cx.instr_of(value).layout();
  const lir::Shape& shape = cx.shapes[layout];
  const std::span<const Value> fields = cx.body->operands(value);
  const Bumped record(cx, value, shape.header);
  const std::int64_t last_word = shape.bytes;
  const auto fills_last_word = [&](std::size_t i) {
    return cx.shapes.offset(layout, i) == last_word && !is_real(cx.rep_of(fields[i])) &&
           shape.field_bytes % kWord == lir::bytes_of(cx.rep_of(fields[i]));
  };
  bool is_padded = !shape.has_padding();
  for (std::size_t i = 0; i < fields.size() && !is_padded; ++i) is_padded = fills_last_word(i);
  if (!is_padded) cx.out.store_number(record.at(last_word), 0, kWord);
  for (const bool pointers : {true, false}) {  // Neighbouring stores can be joined.
    for (std::size_t i = 0; i < fields.size(); ++i) {
      const Rep rep = cx.rep_of(fields[i]);
      if ((rep == Rep::Ptr) != pointers) continue;
      store(cx, record.at(cx.shapes.offset(layout, i)), fields[i],
            fills_last_word(i) ? kWord : lir::bytes_of(rep));
    }
  }
  return record.address();
}

VReg lower_new_sequence(Context& cx, Value value) {
  Builder& out = cx.out;
  const lir::Shape& shape = cx.shapes[cx.instr_of(value).layout()];
  const bool zeroes_all = shape.pointers != 0 || shape.has_padding();
  if (const std::optional<std::uint32_t> size = cx.plan.bumped_size(value)) {
    const std::uint64_t length = cx.number(cx.operand(value, 0)).value_or(0);
    const Bumped sequence(cx, value, shape.sequence_header(length));
    const std::int64_t first = zeroes_all ? kWord : std::max(kWord, *size - kWord);
    for (std::int64_t offset = first; offset < *size; offset += kWord) {
      out.store_number(sequence.at(offset), 0, kWord);
    }
    return sequence.address();
  }
  commit_allocations(cx);
  const VReg length = in_register(cx, cx.operand(value, 0));
  VReg size = out.multiply(length, shape.bytes, kWord);
  const bool is_whole = shape.bytes % kWord == 0;
  size = out.binary(Lir::Add, kWord, size, {immediate(is_whole ? kWord : 2 * kWord - 1)});
  if (!is_whole) size = out.binary(Lir::And, kWord, size, {immediate(-kWord)});
  const auto empty = static_cast<std::int64_t>(shape.header);
  const VReg high = out.shift(Lir::ShiftLeft, length, 8 * abi::kLengthOffset);
  const VReg header = out.binary(Lir::Or, kWord, high, out.number(empty));
  const lir::Instruction instruction{.op = Lir::NewSequence,
                                     .detail = static_cast<std::uint8_t>(zeroes_all)};
  return out.add_with_result(Draft(instruction, from(header), from(size), regalloc::kSafepoint),
                             Kind::Pointer);
}

void lower_copy(Context& cx, Value value) {
  const lir::Shape& shape = cx.shapes[cx.instr_of(value).layout()];
  if (shape.pointers != 0) {
    gather(cx, cx.body->operands(value));
    return call_c(cx, lir::Service::CopyElements, false);
  }
  const auto start = [&](std::size_t i) {
    const Source address = element_address(cx, cx.operand(value, i), cx.operand(value, i + 1),
                                           shape.bytes, abi::kPayloadOffset);
    return Argument{cx.out.unary(Lir::AddressOf, kWord, address), Rep::W64};
  };
  cx.arguments = {
      start(0),
      start(2),
      {cx.out.multiply(in_register(cx, cx.operand(value, 4)), shape.bytes, kWord), Rep::W64}};
  call_c(cx, lir::Service::MoveBytes, true);
}

void check_limit(Context& cx) {
  commit_allocations(cx);
  cx.out.add(Draft({Lir::CheckLimit}, {}, {}, regalloc::kSafepoint));
}

void commit_allocations(Context& cx) {
  if (cx.uncommitted == 0) return;
  const lir::Reg allocation = cx.convention.allocation;
  cx.out.add(Draft({.op = Lir::Add, .result = allocation}, {lir::reg(allocation)},
                   {immediate(std::exchange(cx.uncommitted, 0))}));
}

}  // namespace simile::lower
