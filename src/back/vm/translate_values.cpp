// Arithmetic, loads, stores and allocation.
#include <bit>
#include <utility>

#include "back/vm/translator.h"

namespace simile::vm {
namespace {

using bytecode::Op;
using bytecode::Type;

constexpr Word kLargestFoldedIndex = 1U << 14U;
constexpr std::size_t kMostUnrolledWords = 5;
constexpr int kPointerMember = 4;  // In a family of stores, after those of each width.

int width_member(Type type) { return std::countr_zero(bits_of(type) / 8); }

Opcode by_width(Type type, Opcode narrow, Opcode wide) {
  return bits_of(type) == 32 ? narrow : wide;
}

}  // namespace

Slot Translator::in_slot(const Operand& value) {
  if (value.is_register()) return frame_.slot(value);
  const Slot scratch = new_scratch();
  move(scratch, value);
  return scratch;
}

void Translator::move(Slot to, const Operand& value) {
  if (!value.is_register() || frame_.slot(value) != to) add_with_value(Opcode::Move, value, to);
}

void Translator::add_with_value(Opcode family, const Operand& value, std::optional<Slot> first) {
  code_.add(value.is_register() ? family : family + kWithConstant);
  if (first) code_.append(*first);
  if (value.is_register()) {
    code_.append(frame_.slot(value));
  } else {
    code_.append(program_.bits_of(value));
  }
}

void Translator::add_binary(Slot to, const Binary& binary) {
  const Slot a = in_slot(binary.a);
  if (binary.b.is_register()) return code_.add(binary.family, to, a, frame_.slot(binary.b));
  code_.add(binary.family + kWithConstant, to, a, program_.bits_of(binary.b));
}

std::optional<Translator::Binary> Translator::as_binary() const {
  using enum Opcode;
  const Type type = instr().type;
  const Operands in = operands();
  const auto sized = [&](Opcode narrow, Opcode wide) {
    return Binary{by_width(type, narrow, wide), in[0], in[1]};
  };
  const auto commuting = [&](Binary binary) {
    if (!binary.a.is_register() && !is_real(type)) std::swap(binary.a, binary.b);
    return binary;
  };
  const auto sign = [&] { return Word{1} << (bits_of(type) - 1); };
  switch (instr().op) {
    case Op::Add: return is_real(type) ? sized(AddF32, AddF64) : commuting(sized(Add32, Add64));
    case Op::Sub: return is_real(type) ? sized(SubF32, SubF64) : sized(Sub32, Sub64);
    case Op::Mul: return is_real(type) ? sized(MulF32, MulF64) : commuting(sized(Mul32, Mul64));
    case Op::Div: return sized(DivF32, DivF64);
    case Op::AddChecked: return commuting(sized(AddChecked32, AddChecked64));
    case Op::SubChecked: return sized(SubChecked32, SubChecked64);
    case Op::MulChecked: return commuting(sized(MulChecked32, MulChecked64));
    case Op::Quot: return sized(Quot32, Quot64);
    case Op::Rem: return sized(Rem32, Rem64);
    case Op::QuotUnsigned: return sized(QuotUnsigned32, QuotUnsigned64);
    case Op::RemUnsigned: return sized(RemUnsigned32, RemUnsigned64);
    case Op::And: return commuting(sized(And, And));
    case Op::Or: return commuting(sized(Or, Or));
    case Op::Xor: return commuting(sized(Xor, Xor));
    case Op::Shl: return sized(Shl32, Shl64);
    case Op::Shr: return sized(Shr32, Shr64);
    case Op::Sar: return sized(Sar32, Sar64);
    case Op::Neg: return Binary{Xor, in[0], number(sign())};
    case Op::Abs: return Binary{And, in[0], number(sign() - 1)};
    default: return std::nullopt;
  }
}

std::optional<Translator::Binary> Translator::as_test() const {
  using enum Opcode;
  const Type type = instr().type;
  const Operands in = operands();
  const auto sized = [&](Opcode narrow, Opcode wide) {
    return Binary{by_width(type, narrow, wide), in[0], in[1]};
  };
  const auto either_way = [&](Opcode family, Opcode reversed) {
    return in[0].is_register() ? Binary{family, in[0], in[1]} : Binary{reversed, in[1], in[0]};
  };
  switch (instr().op) {
    case Op::Equal: return is_real(type) ? sized(EqualF32, EqualF64) : either_way(Equal, Equal);
    case Op::Less:
      if (is_real(type)) return sized(LessF32, LessF64);
      return either_way(by_width(type, Less32, Less64), by_width(type, Greater32, Greater64));
    case Op::LessEqual:
      return is_real(type) ? sized(LessEqualF32, LessEqualF64) : sized(LessEqual32, LessEqual64);
    case Op::Below: return either_way(Below, Above);
    case Op::AddOverflows: return sized(AddOverflows32, AddOverflows64);
    case Op::SubOverflows: return sized(SubOverflows32, SubOverflows64);
    case Op::MulOverflows: return sized(MulOverflows32, MulOverflows64);
    case Op::IsImmediate: return Binary{Below, in[0], number(abi::kImmediateLimit)};
    default: return std::nullopt;
  }
}

void Translator::translate_conversion() {
  using enum Opcode;
  const Type from = instr().type;
  const Type to = instr().to;
  const Operand& value = operands()[0];
  const auto add_unary = [&](Opcode opcode) { code_.add(opcode, result(), in_slot(value)); };
  if (is_copy(instr())) return move(result(), value);
  if (instr().op == Op::Sqrt) return add_unary(by_width(from, Sqrt32, Sqrt64));
  if (instr().op == Op::Extend) {
    add_unary(Extend8 + width_member(from));
    if (to != Type::W64) code_.add(AndK, result(), result(), bytecode::mask_of(to));
  } else if (is_real(from)) {
    add_unary(is_real(to) ? by_width(to, NarrowF, WidenF) : by_width(from, IntOfF32, IntOfF64));
  } else if (is_real(to)) {
    add_unary(by_width(to, IntToF32, IntToF64));
  } else {
    add_binary(result(), {And, value, number(bytecode::mask_of(to))});
  }
}

Translator::Access Translator::access() const {
  const Op op = instr().op;
  const Operands in = operands();
  if (op == Op::Tag) return {Type::W16, in[0], abi::kTagOffset};
  if (op == Op::Length) return {Type::W32, in[0], abi::kLengthOffset};
  if (op == Op::Peek || op == Op::Poke) {
    return {instr().type, in[0], in[0].type == Type::Ptr ? abi::kPayloadOffset : 0, in[1], 1};
  }
  const Type type = program_.module.layouts[in[0].value].fields[in[1].value];
  const Cell offset = program_.offset(in[0].value, in[1].value);
  if (op == Op::Get || op == Op::Set) return {type, in[2], offset};
  return {type, in[2], offset, in[3], static_cast<Cell>(program_.shape(in[0].value).bytes)};
}

void Translator::add_access(Opcode field_family, Opcode element_family, int member, Slot value,
                            Access access) {
  if (access.index && !access.index->is_register() && access.index->value < kLargestFoldedIndex) {
    access.offset += static_cast<Cell>(access.index->value) * access.stride;
    access.index.reset();
  }
  const Slot object = in_slot(access.object);
  if (!access.index) return code_.add(field_family + member, value, object, access.offset);
  code_.add(element_family + member, value, object, access.offset, in_slot(*access.index),
            access.stride);
}

void Translator::load(Slot to, const Access& from) {
  add_access(Opcode::Get8, Opcode::GetElement8, width_member(from.type), to, from);
}

void Translator::store(const Operand& value, const Access& to) {
  const bool needs_barrier = to.type == Type::Ptr && value.is_register();
  add_access(Opcode::Set8, Opcode::SetElement8,
             needs_barrier ? kPointerMember : width_member(to.type), in_slot(value), to);
}

void Translator::translate_set_global() {
  const Operand& value = operands()[1];
  code_.add(value.type == Type::Ptr ? Opcode::SetGlobalPointer : Opcode::SetGlobal, in_slot(value),
            program_.global(operands()[0].value));
}

// A signal's handler overwrites the scratch slots, so `restart` comes before they are filled.
void Translator::add_safepoint(Opcode opcode, Word restart) {
  code_.add(opcode, frame_.size());
  describe_frame(code_.here());
  code_.append(static_cast<Cell>(restart - code_.here()));
}

// Narrow fields that share a word are first joined in a scratch slot.
void Translator::translate_new() {
  const std::size_t layout = operands()[0].value;
  const lir::Shape& shape = program_.shape(layout);
  if (shape.record_size() > abi::kAllocationSlack) return translate_large_new();
  const Word restart = code_.here();
  std::vector<Slot> words(shape.bytes / sizeof(Word));
  const Operands fields = operands().subspan(1);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Word offset = program_.offset(layout, i) - abi::kPayloadOffset;
    Slot part = in_slot(fields[i]);
    if (const Word shift = 8 * (offset % sizeof(Word)); shift != 0) {
      const Slot shifted = new_scratch();
      code_.add(Opcode::Shl64K, shifted, std::exchange(part, shifted), shift);
    }
    Slot& word = words[offset / sizeof(Word)];
    if (word != 0) {
      const Slot joined = new_scratch();
      code_.add(Opcode::Or, joined, word, std::exchange(part, joined));
    }
    word = part;
  }
  const auto count = static_cast<Cell>(words.size());
  const bool is_unrolled = !words.empty() && words.size() <= kMostUnrolledWords;
  add_safepoint(is_unrolled ? Opcode::New1 + (count - 1) : Opcode::New, restart);
  code_.append(result());
  code_.append(shape.header);
  if (!is_unrolled) code_.append(count);
  for (const Slot word : words) code_.append(word);
}

void Translator::translate_large_new() {
  const std::size_t layout = operands()[0].value;
  const Slot record = new_scratch();
  move(frame_.argument(0), number(program_.shape(layout).header));
  call_c(program_.allocate, record);
  const Operands fields = operands().subspan(1);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Type type = fields[i].type;
    scratches_ = 1;
    code_.add(Opcode::Set8 + (type == Type::Ptr ? kPointerMember : width_member(type)),
              in_slot(fields[i]), record, program_.offset(layout, i));
  }
  code_.add(Opcode::Move, result(), record);
}

void Translator::translate_new_sequence() {
  code_.add(Opcode::NewSequence, result(), in_slot(operands()[1]),
            program_.shape(operands()[0].value).header, frame_.argument(0));
  Cell* const done = code_.append_link();
  call_c(program_.allocate, result());
  set_word(done, code_.here());
}

}  // namespace simile::vm
