#include "back/arm64/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/internal_error.h"

namespace simile::arm64 {
namespace {

// In a pattern, `%` is followed by a register's kind (see register_text) and its field (d, n, a or
// m), and `$` by a letter for some other part (see part_text).
struct Syntax {
  Bits mask;
  Bits bits;
  std::string_view pattern;
};

// The first that matches is taken, so aliases come first.
constexpr auto kSyntaxes = std::to_array<Syntax>({
    {0x7F80001F, 0x7100001F, "cmp %Rn, $i"},
    {0x7F80001F, 0x3100001F, "cmn %Rn, $i"},
    {0x7FFFFC1F, 0x1100001F, "mov %Rd, %Rn"},
    {0x7FFFFFE0, 0x110003E0, "mov %Rd, %Rn"},
    {0x7F800000, 0x11000000, "add %Rd, %Rn, $i"},
    {0x7F800000, 0x51000000, "sub %Rd, %Rn, $i"},
    {0x7F800000, 0x31000000, "adds %rd, %Rn, $i"},
    {0x7F800000, 0x71000000, "subs %rd, %Rn, $i"},
    {0x7F20001F, 0x6B00001F, "cmp %rn, %rm$h"},
    {0x7F2003E0, 0x4B0003E0, "neg %rd, %rm$h"},
    {0x7F200000, 0x0B000000, "add %rd, %rn, %rm$h"},
    {0x7F200000, 0x4B000000, "sub %rd, %rn, %rm$h"},
    {0x7F200000, 0x2B000000, "adds %rd, %rn, %rm$h"},
    {0x7F200000, 0x6B000000, "subs %rd, %rn, %rm$h"},
    {0xFFE0FC1F, 0xEB20C01F, "cmp %Xn, %wm, sxtw"},
    {0xFFE0FC00, 0x8B206000, "add %Xd, %Xn, %xm, uxtx"},
    {0x7FE0FFE0, 0x2A0003E0, "mov %rd, %rm"},
    {0x7F20001F, 0x6A00001F, "tst %rn, %rm"},
    {0x7F200000, 0x0A000000, "and %rd, %rn, %rm"},
    {0x7F200000, 0x2A000000, "orr %rd, %rn, %rm"},
    {0x7F200000, 0x4A000000, "eor %rd, %rn, %rm"},
    {0x7F80001F, 0x7200001F, "tst %rn, $l"},
    {0x7F800000, 0x12000000, "and %rd, %rn, $l"},
    {0x7F800000, 0x32000000, "orr %rd, %rn, $l"},
    {0x7F800000, 0x52000000, "eor %rd, %rn, $l"},
    {0x7FE00000, 0x52800000, "mov %rd, $w"},
    {0x7F800000, 0x12800000, "movn %rd, $w"},
    {0x7F800000, 0x52800000, "movz %rd, $w"},
    {0x7F800000, 0x72800000, "movk %rd, $w"},
    {0xFFFFFC00, 0x53001C00, "uxtb %wd, %wn"},
    {0xFFFFFC00, 0x53003C00, "uxth %wd, %wn"},
    {0x7FBFFC00, 0x13001C00, "sxtb %rd, %wn"},
    {0x7FBFFC00, 0x13003C00, "sxth %rd, %wn"},
    {0xFFFFFC00, 0x93407C00, "sxtw %xd, %wn"},
    {0xFFC0FC00, 0x53007C00, "lsr %wd, %wn, $r"},
    {0xFFC0FC00, 0xD340FC00, "lsr %xd, %xn, $r"},
    {0x7F800000, 0x53000000, "lsl %rd, %rn, $L"},
    {0x7F800000, 0x13000000, "asr %rd, %rn, $r"},
    {0x7FA00000, 0x13800000, "ror %rd, %rn, $s"},
    {0x7FE0FC00, 0x1AC00800, "udiv %rd, %rn, %rm"},
    {0x7FE0FC00, 0x1AC00C00, "sdiv %rd, %rn, %rm"},
    {0x7FE0FC00, 0x1AC02000, "lsl %rd, %rn, %rm"},
    {0x7FE0FC00, 0x1AC02400, "lsr %rd, %rn, %rm"},
    {0x7FE0FC00, 0x1AC02800, "asr %rd, %rn, %rm"},
    {0x7FE0FC00, 0x1B007C00, "mul %rd, %rn, %rm"},
    {0x7FE08000, 0x1B008000, "msub %rd, %rn, %rm, %ra"},
    {0xFFE0FC00, 0x9B207C00, "smull %xd, %wn, %wm"},
    {0xFFE0FC00, 0x9B407C00, "smulh %xd, %xn, %xm"},
    {0xFFE0FC00, 0x9BC07C00, "umulh %xd, %xn, %xm"},
    {0x7FFF0FE0, 0x1A9F07E0, "cset %rd, $C"},
    {0x7FE00C00, 0x1A800000, "csel %rd, %rn, %rm, $c"},
    {0x7FE00C10, 0x3A400800, "ccmn %rn, $r, $f, $c"},
    {0xFFA0FC00, 0x1E200800, "fmul %fd, %fn, %fm"},
    {0xFFA0FC00, 0x1E201800, "fdiv %fd, %fn, %fm"},
    {0xFFA0FC00, 0x1E202800, "fadd %fd, %fn, %fm"},
    {0xFFA0FC00, 0x1E203800, "fsub %fd, %fn, %fm"},
    {0xFFBFFC00, 0x1E204000, "fmov %fd, %fn"},
    {0xFFBFFC00, 0x1E20C000, "fabs %fd, %fn"},
    {0xFFBFFC00, 0x1E214000, "fneg %fd, %fn"},
    {0xFFBFFC00, 0x1E21C000, "fsqrt %fd, %fn"},
    {0xFFA0FC1F, 0x1E202000, "fcmp %fn, %fm"},
    {0xFFBFFC1F, 0x1E202008, "fcmp %fn, #0.0"},
    {0xFFFFFC00, 0x1E22C000, "fcvt %dd, %sn"},
    {0xFFFFFC00, 0x1E624000, "fcvt %sd, %dn"},
    {0xFFBFFC00, 0x9E220000, "scvtf %fd, %xn"},
    {0xFFBFFC00, 0x9E380000, "fcvtzs %xd, %fn"},
    {0x7FBFFC00, 0x1E260000, "fmov %rd, %fn"},
    {0x7FBFFC00, 0x1E270000, "fmov %fd, %rn"},
    {0xFEC00000, 0x38000000, "strb %wd, $m"},
    {0xFEC00000, 0x38400000, "ldrb %wd, $m"},
    {0xFEC00000, 0x38800000, "ldrsb %xd, $m"},
    {0xFEC00000, 0x38C00000, "ldrsb %wd, $m"},
    {0xFEC00000, 0x78000000, "strh %wd, $m"},
    {0xFEC00000, 0x78400000, "ldrh %wd, $m"},
    {0xFEC00000, 0x78800000, "ldrsh %xd, $m"},
    {0xFEC00000, 0x78C00000, "ldrsh %wd, $m"},
    {0xFEC00000, 0xB8000000, "str %wd, $m"},
    {0xFEC00000, 0xB8400000, "ldr %wd, $m"},
    {0xFEC00000, 0xB8800000, "ldrsw %xd, $m"},
    {0xFEC00000, 0xF8000000, "str %xd, $m"},
    {0xFEC00000, 0xF8400000, "ldr %xd, $m"},
    {0xFEC00000, 0xBC000000, "str %sd, $m"},
    {0xFEC00000, 0xBC400000, "ldr %sd, $m"},
    {0xFEC00000, 0xFC000000, "str %dd, $m"},
    {0xFEC00000, 0xFC400000, "ldr %dd, $m"},
    {0xFFC00000, 0xA9000000, "stp %xd, %xa, $p"},
    {0xFFC00000, 0xA9400000, "ldp %xd, %xa, $p"},
    {0xFFC00000, 0x6D000000, "stp %dd, %da, $p"},
    {0xFFC00000, 0x6D400000, "ldp %dd, %da, $p"},
    {0x9F000000, 0x90000000, "adrp %xd, $a"},
    {0xFC000000, 0x14000000, "b $a"},
    {0xFC000000, 0x94000000, "bl $a"},
    {0xFFFFFC1F, 0xD61F0000, "br %xn"},
    {0xFFFFFC1F, 0xD63F0000, "blr %xn"},
    {0xFFFFFFFF, 0xD65F03C0, "ret"},
    {0xFF000010, 0x54000000, "b.$b $a"},
    {0x7F000000, 0x34000000, "cbz %rd, $a"},
    {0x7F000000, 0x35000000, "cbnz %rd, $a"},
    {0x7F000000, 0x36000000, "tbz %rd, $t, $a"},
    {0x7F000000, 0x37000000, "tbnz %rd, $t, $a"},
});

// The kind is the register's letter; or `r` or `f`, for the width that the instruction chooses.
// With a capital, number 31 is the stack pointer.
std::string register_text(Bits bits, char kind, char field) {
  constexpr std::array kFields{0U, 5U, 10U, 16U};
  const Bits number = field_of(bits, kFields.at(std::string_view("dnam").find(field)), 5);
  if (number == kSp && (kind == 'R' || kind == 'X')) return "sp";
  if (kind == 'r' || kind == 'R') kind = (bits & kWide) != 0 ? 'x' : 'w';
  if (kind == 'X') kind = 'x';
  if (kind == 'f') kind = (bits & kDouble) != 0 ? 'd' : 's';
  const bool is_zero = number == kZero && (kind == 'x' || kind == 'w');
  return is_zero ? fmt::format("{}zr", kind) : fmt::format("{}{}", kind, number);
}

std::int64_t signed_field(Bits bits, unsigned low, unsigned width) {
  return static_cast<std::int32_t>(bits << (32 - low - width)) >> (32 - width);
}

std::string offset_text(Bits bits, std::int64_t offset) {
  const std::string base = register_text(bits, 'X', 'n');
  return offset == 0 ? '[' + base + ']' : fmt::format("[{}, #{}]", base, offset);
}

std::string memory_text(Bits bits, std::string_view address) {
  const Bits scale = bits >> 30U;
  const std::string base = register_text(bits, 'X', 'n');
  if (!address.empty()) return fmt::format("[{}, :lo12:{}]", base, address);
  if ((bits & kScaledOffset) != 0) return offset_text(bits, field_of(bits, 10, 12) << scale);
  if ((bits & kByRegister) != kByRegister) return offset_text(bits, signed_field(bits, 12, 9));
  return fmt::format("[{}, {}{}]", base, register_text(bits, 'x', 'm'),
                     (bits & kScalesIndex) != 0 ? fmt::format(", lsl #{}", scale) : "");
}

std::string part_text(Bits bits, char part, std::string_view address) {
  static constexpr std::array kConditions{"eq", "ne", "hs", "lo", "mi", "pl", "vs",
                                          "vc", "hi", "ls", "ge", "lt", "gt", "le"};
  const auto number = [](std::uint64_t value) {
    return value <= UINT16_MAX ? fmt::format("#{}", value) : fmt::format("#{:#x}", value);
  };
  const auto shifted = [](const char* how, Bits count) {
    return count == 0 ? "" : fmt::format(", {} #{}", how, count);
  };
  switch (part) {
    case 'a': return std::string(address);
    case 'i':
      if (!address.empty()) return fmt::format(":lo12:{}", address);
      return number(field_of(bits, 10, 12) << (12 * field_of(bits, 22, 1)));
    case 'h': return shifted((bits & kByAsr) != 0 ? "asr" : "lsl", field_of(bits, 10, 6));
    case 'l': return number(value_of_logical(bits));
    case 'w': return number(field_of(bits, 5, 16)) + shifted("lsl", 16 * field_of(bits, 21, 2));
    case 'r': return number(field_of(bits, 16, 6));
    case 's': return number(field_of(bits, 10, 6));
    case 'L': return number(((bits & kWide) != 0 ? 63 : 31) - field_of(bits, 10, 6));
    case 'f': return number(field_of(bits, 0, 4));
    case 't': return number(32 * field_of(bits, 31, 1) + field_of(bits, 19, 5));
    case 'b': return kConditions.at(field_of(bits, 0, 4));
    case 'c': return kConditions.at(field_of(bits, 12, 4));
    case 'C': return kConditions.at(field_of(bits, 12, 4) ^ 1U);
    case 'p': return offset_text(bits, lir::kWord * signed_field(bits, 15, 7));
    default: return memory_text(bits, address);
  }
}

}  // namespace

std::string to_text(Bits instruction, std::string_view address) {
  const auto* const syntax = std::ranges::find_if(
      kSyntaxes, [&](const Syntax& each) { return (instruction & each.mask) == each.bits; });
  if (syntax == kSyntaxes.end())
    internal_error("arm64", fmt::format("{:#x} has no text", instruction));
  const std::string_view pattern = syntax->pattern;
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '%') {
      text += register_text(instruction, pattern[at + 1], pattern[at + 2]);
      at += 2;
    } else if (pattern[at] == '$') {
      text += part_text(instruction, pattern[++at], address);
    } else {
      text += pattern[at];
    }
    if (at == pattern.find(' ')) text.resize(std::max<std::size_t>(text.size(), 8), ' ');
  }
  return text;
}

std::string register_name(Reg reg) {
  return register_text(rd(reg), lir::holds_reals(reg) ? 'd' : 'X', 'd');
}

std::string jump_text(lir::JumpForm form, std::uint32_t size, std::string_view label) {
  if (size == 4) return to_text(form, label);
  return to_text(inverted(form), ".+8") + "; " + to_text(kB, label);
}

}  // namespace simile::arm64
