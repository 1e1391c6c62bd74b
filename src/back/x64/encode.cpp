// Follows volume 2 of Intel's Software Developer's Manual.
#include "back/x64/encode.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <string_view>

namespace simile::x64 {
namespace {

using Kind = Operand::Kind;

constexpr std::uint32_t kShortJumpSize = 2;
constexpr std::uint8_t kLongJump = 0xE9;
constexpr unsigned kRex = 0x40, kRexW = 0x48;
constexpr unsigned kOperandSizePrefix = 0x66;
constexpr unsigned kEscape = 0x0F00;  // Of a two-byte opcode.
constexpr unsigned kUsesSib = 4, kNoIndex = 4, kNoBase = 5;

// The prefixes of an instruction with a ModRM byte.
struct Prefixes {
  unsigned legacy = 0;
  unsigned rex = 0;
};

class Encoder {
 public:
  Encoder(const Instruction& instruction, std::uint8_t* out)
      : it_(instruction), to_(instruction.to), from_(instruction.from), out_(out) {}

  // A reference counts from the end of its instruction.
  void run(lir::Assembler& assembler) {
    const std::uint8_t* const start = out_;
    dispatch();
    assembler.advance(out_ - start);
    if (reference_ == nullptr) return;
    const Operand& place = to_.symbol.exists() ? to_ : from_;
    assembler.add_reference(place.symbol, place.value - (out_ - reference_), out_ - reference_);
  }

  // The instruction's `to` is the middle operand.
  void run_vex(Vex form, unsigned field, lir::Assembler& assembler) {
    const std::uint8_t* const start = out_;
    const unsigned extensions =
        (extension(field, 4) | extension(from_.index, 2) | extension(from_.base, 1)) & 7U;
    const unsigned map = std::max(form.opcode >> 8U, 1U);
    const unsigned middle = to_.is(Kind::Register) ? to_.base & 15U : 0;
    const unsigned rest = ((middle ^ 15U) << 3U) | (form.is_long ? 4U : 0U) | form.prefix;
    if (map == 1 && !form.is_wide && extensions % 4 == 0) {
      byte(0xC5);
      byte(((extensions ^ 4U) << 5U) | rest);
    } else {
      byte(0xC4);
      byte(((extensions ^ 7U) << 5U) | map);
      byte((form.is_wide ? 0x80U : 0U) | rest);
    }
    byte(form.opcode);
    if (from_.is(Kind::Register)) triple(3, field, from_.base);
    if (from_.is(Kind::Memory)) address(field, from_);
    if (form.immediate) byte(*form.immediate);
    assembler.advance(out_ - start);
  }

 private:
  void dispatch() {
    using enum Mnemonic;
    const auto condition = static_cast<unsigned>(it_.condition);
    switch (it_.mnemonic) {
      case Add: return arithmetic(0);
      case Or: return arithmetic(1);
      case And: return arithmetic(4);
      case Sub: return arithmetic(5);
      case Xor: return arithmetic(6);
      case Cmp: return arithmetic(7);
      case Test: return test();
      case Mov: return mov();
      case Lea: return load(sized(), 0x8D);
      case Xchg: return load(sized(), 0x87);
      case Imul: return load(sized(), kEscape | 0xAFU);
      case Cmov: return load(sized(), kEscape | 0x40U | condition);
      case Movzx8: return load({.rex = byte_rex(from_)}, kEscape | 0xB6U);
      case Movzx16: return load({}, kEscape | 0xB7U);
      case Movsx8: return load({.rex = sized().rex | byte_rex(from_)}, kEscape | 0xBEU);
      case Movsx16: return load(sized(), kEscape | 0xBFU);
      case Movsx32: return load(sized(), 0x63);
      case ImulBy:
        load(sized(), fits_int8(it_.factor) ? 0x6B : 0x69);
        return number(it_.factor, fits_int8(it_.factor) ? 1 : 4);
      case Rol: return shift(0);
      case Shl: return shift(4);
      case Shr: return shift(5);
      case Sar: return shift(7);
      case Neg: return modrm(sized(), 0xF7, 3, to_);
      case MulWide: return modrm(sized(), 0xF7, 4, to_);
      case ImulWide: return modrm(sized(), 0xF7, 5, to_);
      case Div: return modrm(sized(), 0xF7, 6, to_);
      case Idiv: return modrm(sized(), 0xF7, 7, to_);
      case Set: return modrm({.rex = byte_rex(to_)}, kEscape | 0x90U | condition, 0, to_);
      case Jump: return transfer(kLongJump, 4);
      case Call: return transfer(0xE8, 2);
      case Cqo: return it_.size == 8 ? number(0x9900U | kRexW, 2) : byte(0x99);
      case Ret: return byte(0xC3);
      case MovReal: return load_or_store(scalar(), kEscape | 0x10U, kEscape | 0x11U);
      case AddReal: return load(scalar(), kEscape | 0x58U);
      case SubReal: return load(scalar(), kEscape | 0x5CU);
      case MulReal: return load(scalar(), kEscape | 0x59U);
      case DivReal: return load(scalar(), kEscape | 0x5EU);
      case SqrtReal: return load(scalar(), kEscape | 0x51U);
      case CompareReal: return load({it_.size == 8 ? kOperandSizePrefix : 0}, kEscape | 0x2EU);
      case ConvertReal: return load({scalar().legacy ^ 1U}, kEscape | 0x5AU);
      case IntToReal: return load({scalar().legacy, kRexW}, kEscape | 0x2AU);
      case RealToInt: return load({scalar().legacy, kRexW}, kEscape | 0x2CU);
      case BitsToReal: return load({kOperandSizePrefix, sized().rex}, kEscape | 0x6EU);
      case RealToBits:
        return modrm({kOperandSizePrefix, sized().rex}, kEscape | 0x7EU, from_.base, to_);
      case Movaps: return load({}, kEscape | 0x28U);
      case Movups: return load_or_store({}, kEscape | 0x10U, kEscape | 0x11U);
      case Xorps: return load({}, kEscape | 0x57U);
      case Andps: return load({}, kEscape | 0x54U);
    }
  }

  void transfer(unsigned direct_opcode, unsigned indirect_code) {
    if (!to_.is(Kind::Address)) return modrm({}, 0xFF, indirect_code, to_);
    byte(direct_opcode);
    refer();
  }

  void arithmetic(unsigned code) {
    if (!from_.is(Kind::Immediate)) {
      return load_or_store(sized(), wide(code * 8 + 2), wide(code * 8));
    }
    const bool is_short = it_.size != 1 && fits_int8(from_.value);
    modrm(sized(), is_short ? 0x83 : wide(0x80), code, to_);
    number(from_.value, is_short ? 1 : immediate_size());
  }

  void test() {
    if (!from_.is(Kind::Immediate)) return load_or_store(sized(), wide(0x84), wide(0x84));
    modrm(sized(), wide(0xF6), 0, to_);
    number(from_.value, immediate_size());
  }

  void mov() {
    if (!from_.is(Kind::Immediate)) {
      return load_or_store(sized(), wide(0x8A), wide(0x88));
    }
    if (to_.is(Kind::Register)) {
      const bool is_narrow =
          it_.size != 8 || from_.value == static_cast<std::uint32_t>(from_.value);
      if (is_narrow || !fits_int32(from_.value)) {
        short_form(is_narrow ? 0 : kRexW, 0xB8);
        return number(from_.value, is_narrow ? 4 : 8);
      }
    }
    modrm(sized(), wide(0xC6), 0, to_);
    number(from_.value, immediate_size());
  }

  void shift(unsigned code) {
    if (from_.is(Kind::Register)) return modrm(sized(), 0xD3, code, to_);
    modrm(sized(), from_.value == 1 ? 0xD1 : 0xC1, code, to_);
    if (from_.value != 1) number(from_.value, 1);
  }

  Prefixes sized() const {
    if (it_.size == 8) return {.rex = kRexW};
    if (it_.size == 1) return {.rex = byte_rex(to_) | byte_rex(from_)};
    return {.legacy = it_.size == 2 ? kOperandSizePrefix : 0};
  }
  Prefixes scalar() const { return {.legacy = it_.size == 8 ? 0xF2U : 0xF3U}; }
  unsigned wide(unsigned byte_opcode) const { return byte_opcode + (it_.size == 1 ? 0 : 1); }
  unsigned immediate_size() const { return std::min<unsigned>(it_.size, 4); }

  // Without a REX prefix, the low bytes of rsp to rdi would mean ah to bh.
  static unsigned byte_rex(const Operand& operand) {
    return operand.is(Kind::Register) && operand.base >= kRsp ? kRex : 0;
  }
  static unsigned extension(unsigned reg, unsigned bit) {
    return reg != kNoReg && (reg & 8U) != 0 ? kRex | bit : 0;
  }

  void load(Prefixes prefixes, unsigned opcode) { modrm(prefixes, opcode, to_.base, from_); }
  void load_or_store(Prefixes prefixes, unsigned load_opcode, unsigned store_opcode) {
    if (to_.is(Kind::Register)) return load(prefixes, load_opcode);
    modrm(prefixes, store_opcode, from_.base, to_);
  }

  // With the register in the opcode.
  void short_form(unsigned rex, unsigned opcode) {
    rex |= extension(to_.base, 1);
    if (rex != 0) byte(rex);
    byte(opcode | (to_.base & 7U));
  }

  void modrm(Prefixes prefixes, unsigned opcode, unsigned field, const Operand& operand) {
    if (prefixes.legacy != 0) byte(prefixes.legacy);
    const unsigned rex = prefixes.rex | extension(field, 4) | extension(operand.index, 2) |
                         extension(operand.base, 1);
    if (rex != 0) byte(rex);
    if (opcode >= kEscape) byte(opcode >> 8U);
    byte(opcode);
    if (operand.is(Kind::Register)) return triple(3, field, operand.base);
    address(field, operand);
  }

  void address(unsigned field, const Operand& operand) {
    if (operand.symbol.exists()) {
      triple(0, field, kNoBase);
      return refer();
    }
    const unsigned index = operand.index == kNoReg ? kNoIndex : operand.index;
    if (operand.base == kNoReg) {
      triple(0, field, kUsesSib);
      triple(operand.scale_log2, index, kNoBase);
      return number(operand.value, 4);
    }
    const unsigned base = operand.base & 7U;
    unsigned mode = fits_int8(operand.value) ? 1 : 2;
    if (operand.value == 0 && base != kNoBase) mode = 0;
    const bool has_sib = operand.index != kNoReg || base == kUsesSib;
    triple(mode, field, has_sib ? kUsesSib : base);
    if (has_sib) triple(operand.scale_log2, index, base);
    number(operand.value, mode == 2 ? 4 : mode);
  }

  // The layout of both ModRM and SIB.
  void triple(unsigned high, unsigned middle, unsigned low) {
    byte((high << 6U) | ((middle & 7U) << 3U) | (low & 7U));
  }
  void refer() {
    reference_ = out_;
    number(0, 4);
  }
  void byte(unsigned value) { *out_++ = static_cast<std::uint8_t>(value); }
  void number(std::int64_t value, unsigned size) {
    std::memcpy(out_, &value, sizeof value);
    out_ += size;
  }

  const Instruction& it_;
  const Operand& to_;
  const Operand& from_;
  std::uint8_t* out_;
  const std::uint8_t* reference_ = nullptr;
};

}  // namespace

void encode(const Instruction& instruction, lir::Assembler& out) {
  Encoder(instruction, out.room()).run(out);
}

void encode_vex(Vex form, unsigned field, const Operand& middle, const Operand& last,
                lir::Assembler& out) {
  const Instruction operands{.to = middle, .from = last};
  Encoder(operands, out.room()).run_vex(form, field, out);
}

std::uint32_t jump_size(lir::JumpForm form, std::int64_t distance) {
  if (fits_int8(distance - kShortJumpSize)) return kShortJumpSize;
  return static_cast<Flags>(form) == Flags::Always ? 5 : 6;
}

void write_jump(lir::JumpForm form, std::int64_t distance, std::span<std::uint8_t> bytes) {
  const bool is_plain = static_cast<Flags>(form) == Flags::Always;
  if (bytes.size() == kShortJumpSize) {
    bytes[0] = static_cast<std::uint8_t>(is_plain ? 0xEB : 0x70U | form);
    bytes[1] = static_cast<std::uint8_t>(distance - kShortJumpSize);
    return;
  }
  bytes[0] = is_plain ? kLongJump : 0x0F;
  bytes[1] = static_cast<std::uint8_t>(0x80U | form);
  relocate(bytes.last(4).data(), std::ssize(bytes), distance);
}

void relocate(std::uint8_t* bytes, std::int64_t place, std::int64_t address) {
  const auto distance = static_cast<std::int32_t>(address - place);
  std::memcpy(bytes, &distance, sizeof distance);
}

void write_padding(std::span<std::uint8_t> bytes) {
  using namespace std::string_view_literals;
  static constexpr std::array kNoOps{
      "\x90"sv,
      "\x66\x90"sv,
      "\x0F\x1F\x00"sv,
      "\x0F\x1F\x40\x00"sv,
      "\x0F\x1F\x44\x00\x00"sv,
      "\x66\x0F\x1F\x44\x00\x00"sv,
      "\x0F\x1F\x80\x00\x00\x00\x00"sv,
      "\x0F\x1F\x84\x00\x00\x00\x00\x00"sv,
      "\x66\x0F\x1F\x84\x00\x00\x00\x00\x00"sv,
      "\x66\x2E\x0F\x1F\x84\x00\x00\x00\x00\x00"sv,
  };
  while (!bytes.empty()) {
    const std::string_view no_op = kNoOps[std::min(bytes.size(), kNoOps.size()) - 1];
    std::ranges::copy(no_op, bytes.begin());
    bytes = bytes.subspan(no_op.size());
  }
}

}  // namespace simile::x64
