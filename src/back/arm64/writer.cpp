#include "back/arm64/writer.h"

#include <fmt/format.h>

#include <bit>
#include <cstring>

#include "back/arm64/text.h"

namespace simile::arm64 {

using lir::holds_reals;
using lir::kNoReg;
using lir::kWord;

void Writer::put(Bits instruction, const Operand& place) {
  const bool refers = place.symbol.exists();
  if (out_.spell) {
    out_.add_line(
        to_text(instruction, refers ? out_.spell_address(place.symbol, place.value) : ""));
  }
  write(instruction);
  if (refers) out_.add_reference(place.symbol, place.value, sizeof instruction);
}

void Writer::put_spelled(Bits instruction, std::string_view name, std::string_view operands) {
  if (out_.spell) out_.add_line(fmt::format("{:<7} {}", name, operands));
  write(instruction);
}

void Writer::write(Bits instruction) {
  std::memcpy(out_.room(), &instruction, sizeof instruction);
  out_.advance(sizeof instruction);
}

void Writer::move(Reg to, const Operand& from, unsigned size) {
  const auto bits = static_cast<std::uint64_t>(from.value);
  if (from.is(Operand::Kind::Register)) {
    move_register(to, from.base, size);
  } else if (to == kSp) {
    move_register(to, in_register(from, kValueScratch), size);
  } else if (from.is(Operand::Kind::Memory)) {
    access(kLoad, to, from, size);
  } else if (from.is(Operand::Kind::Address)) {
    load_address(to, from);
  } else if (!holds_reals(to)) {
    load_number(to, bits);
  } else if (bits == 0) {
    put(kFmovToReal | kWide | kDouble | rd(to) | rn(kZero));
  } else {
    access(kLoad, to, lir::memory(out_.literal(bits)), size);
  }
}

Reg Writer::in_register(const Operand& operand, Reg scratch, unsigned size) {
  if (operand.is(Operand::Kind::Register) && operand.base != kSp) return operand.base;
  move(scratch, operand, size);
  return scratch;
}

void Writer::move_register(Reg to, Reg from, unsigned size) {
  if (to == from && size == kWord) return;
  const Bits registers = rd(to) | rn(from);
  if (holds_reals(to) && holds_reals(from)) return put(kFmov | kDouble | registers);
  if (holds_reals(to) || holds_reals(from)) {
    const Bits width = size == kWord ? kWide | kDouble : 0;
    return put((holds_reals(to) ? kFmovToReal : kFmovToInteger) | width | registers);
  }
  if (to == kSp || from == kSp) return put(kAddImmediate | kWide | registers);
  if (size < 4) return put(kUbfm | ((8 * size - 1) << 10U) | registers);
  put(kOrr | (size == kWord ? kWide : 0) | rd(to) | rn(kZero) | rm(from));
}

// It starts from all zeroes or all ones, whichever leaves fewer quarters to set.
void Writer::load_number(Reg to, std::uint64_t number) {
  const auto quarter = [&](unsigned i) { return static_cast<Bits>(number >> (16 * i)) & 0xFFFFU; };
  unsigned zeroes = 0;
  unsigned ones = 0;
  for (unsigned i = 0; i < 4; ++i) {
    zeroes += quarter(i) == 0 ? 1 : 0;
    ones += quarter(i) == 0xFFFF ? 1 : 0;
  }
  if (std::max(zeroes, ones) < 3) {
    const bool is_wide = number > UINT32_MAX;
    if (const std::optional<Bits> pattern = logical_immediate(number, is_wide)) {
      return put((kOrr ^ kToImmediateForm) | (is_wide ? kWide : 0) | *pattern | rd(to) | rn(kZero));
    }
  }
  const Bits background = ones > zeroes ? 0xFFFF : 0;
  Bits opcode = ones > zeroes ? kMovn : kMovz;
  for (unsigned i = 0; i < 4; ++i) {
    if (quarter(i) == background && (i != 0 || std::max(zeroes, ones) != 4)) continue;
    const Bits part = opcode == kMovn ? quarter(i) ^ background : quarter(i);
    put(std::exchange(opcode, kMovk) | kWide | (i << 21U) | (part << 5U) | rd(to));
  }
}

void Writer::add_number(Reg to, Reg from, std::int64_t number, Bits width) {
  const Bits opcode = kAddImmediate | width | (number < 0 ? kSubtracts : 0);
  const std::int64_t magnitude = std::abs(number);
  if (const std::optional<Bits> whole = arithmetic_immediate(magnitude)) {
    return put(opcode | *whole | rd(to) | rn(from));
  }
  const std::int64_t low = magnitude % 0x1000;
  if (const std::optional<Bits> high = arithmetic_immediate(magnitude - low)) {
    put(opcode | *high | rd(to) | rn(from));
    return put(opcode | static_cast<Bits>(low << 10U) | rd(to) | rn(to));
  }
  load_number(kAddressScratch, static_cast<std::uint64_t>(number));
  const Bits add = to == kSp || from == kSp ? kAddExtended | kUxtx : kAdd;
  put(add | width | rd(to) | rn(from) | rm(kAddressScratch));
}

// No base stands for zero. Nothing indexes from the stack pointer.
void Writer::add_index(Reg to, Reg base, const Operand& place, Bits width) {
  put(kAdd | width | (Bits{place.scale_log2} << 10U) | rd(to) | rn(base == kNoReg ? kZero : base) |
      rm(place.index));
}

void Writer::load_address(Reg to, const Operand& place, Bits width) {
  if (place.symbol.exists()) {
    put(kAdrp | rd(to), place);
    put(kAddImmediate | kWide | rd(to) | rn(to), place);
  } else if (place.index == kNoReg) {
    if (place.value == 0) return move_register(to, place.base, width != 0 ? kWord : 4);
    add_number(to, place.base, place.value, width);
  } else {
    add_index(to, place.base, place, width);
    if (place.value != 0) add_number(to, to, place.value, width);
  }
}

void Writer::access(Bits opcode, Reg reg, const Operand& place, unsigned size) {
  const auto scale = static_cast<Bits>(std::countr_zero(size));
  const Bits bits = opcode | (scale << 30U) | (holds_reals(reg) ? kOfReal : 0) | rd(reg);
  const std::int64_t offset = place.value;
  const bool is_aligned = offset % size == 0;
  const bool is_scaled = is_aligned && offset >= 0 && offset / size < 0x1000;
  if (place.symbol.exists()) {
    if (is_aligned) put(kAdrp | rd(kAddressScratch), place);
    if (!is_aligned) load_address(kAddressScratch, place);
    return put(bits | kScaledOffset | rn(kAddressScratch), is_aligned ? place : Operand());
  }
  Reg base = place.base;
  if (!is_scaled && !fits_signed(offset, 9)) {
    add_number(kAddressScratch, base, offset);
    return access(opcode, reg, lir::indexed(kAddressScratch, place.index, place.scale_log2, 0),
                  size);
  }
  if (place.index != kNoReg) {
    if (offset == 0 && (place.scale_log2 == 0 || place.scale_log2 == scale)) {
      const Bits scales = place.scale_log2 != 0 ? kScalesIndex : 0;
      return put(bits | kByRegister | scales | rn(base) | rm(place.index));
    }
    add_index(kAddressScratch, std::exchange(base, kAddressScratch), place, kWide);
  }
  const auto number = static_cast<Bits>(offset);
  put(bits | rn(base) |
      (is_scaled ? kScaledOffset | (number / size) << 10U : (number & 0x1FFU) << 12U));
}

}  // namespace simile::arm64
