// The bits of A64 instructions, from part C of the Arm Architecture Reference Manual.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "back/lir/target.h"

namespace simile::arm64 {

using lir::Reg;
using Bits = std::uint32_t;

constexpr Reg real(unsigned number) { return static_cast<Reg>(lir::kFirstReal + number); }
// Field 31 means one or the other, as the instruction has it.
inline constexpr Reg kSp = 31, kZero = 31;
inline constexpr Reg kLink = 30;

// Each is the form for 32 bits, to which kWide or kDouble can be added.
inline constexpr Bits kWide = 1U << 31U, kDouble = 1U << 22U;
inline constexpr Bits kSubtracts = 1U << 30U, kSetsFlags = 1U << 29U;
inline constexpr Bits kAddImmediate = 0x1100'0000, kShiftedBy12 = 1U << 22U;
inline constexpr Bits kAdd = 0x0B00'0000, kSub = kAdd | kSubtracts, kByAsr = 2U << 22U;
inline constexpr Bits kAddExtended = 0x0B20'0000, kUxtx = 3U << 13U, kSxtw = 6U << 13U;
inline constexpr Bits kAnd = 0x0A00'0000, kOrr = 0x2A00'0000, kEor = 0x4A00'0000,
                      kAnds = 0x6A00'0000;
inline constexpr Bits kToImmediateForm = 0x1800'0000;  // It turns one of those four into that form.
inline constexpr Bits kMovn = 0x1280'0000, kMovz = 0x5280'0000, kMovk = 0x7280'0000;
inline constexpr Bits kSbfm = 0x1300'0000, kUbfm = 0x5300'0000, kExtr = 0x1380'0000;
inline constexpr Bits kWideField = kWide | (1U << 22U);  // For those three.
inline constexpr Bits kUdiv = 0x1AC0'0800, kSdiv = 0x1AC0'0C00;
inline constexpr Bits kLslv = 0x1AC0'2000, kLsrv = 0x1AC0'2400, kAsrv = 0x1AC0'2800;
inline constexpr Bits kMul = 0x1B00'7C00, kMsub = 0x1B00'8000, kSmull = 0x9B20'7C00;
inline constexpr Bits kSmulh = 0x9B40'7C00, kUmulh = 0x9BC0'7C00;
inline constexpr Bits kCsel = 0x1A80'0000, kCset = 0x1A9F'07E0, kCcmnImmediate = 0x3A40'0800;
inline constexpr Bits kFmul = 0x1E20'0800, kFdiv = 0x1E20'1800, kFadd = 0x1E20'2800,
                      kFsub = 0x1E20'3800;
inline constexpr Bits kFmov = 0x1E20'4000, kFabs = 0x1E20'C000, kFneg = 0x1E21'4000,
                      kFsqrt = 0x1E21'C000;
inline constexpr Bits kFcmp = 0x1E20'2000, kFcmpZero = 0x1E20'2008;
inline constexpr Bits kToDouble = 0x1E22'C000, kToSingle = 0x1E62'4000;
inline constexpr Bits kScvtf = 0x9E22'0000, kFcvtzs = 0x9E38'0000;
inline constexpr Bits kFmovToInteger = 0x1E26'0000, kFmovToReal = 0x1E27'0000;
// A load or a store adds the log of its size at bit 30, and one of the three ways to address.
inline constexpr Bits kStore = 0x3800'0000, kLoad = 0x3840'0000, kOfReal = 1U << 26U;
inline constexpr Bits kLoadSignedWide = 0x3880'0000, kLoadSigned = 0x38C0'0000;
inline constexpr Bits kScaledOffset = 1U << 24U, kByRegister = 0x0020'6800,
                      kScalesIndex = 1U << 12U;
inline constexpr Bits kStorePair = 0xA900'0000, kStoreRealPair = 0x6D00'0000,
                      kLoadsPair = 1U << 22U;
inline constexpr Bits kAdrp = 0x9000'0000, kB = 0x1400'0000, kBl = 0x9400'0000;
inline constexpr Bits kBr = 0xD61F'0000, kBlr = 0xD63F'0000, kRet = 0xD65F'03C0, kNop = 0xD503'201F;
inline constexpr Bits kBCond = 0x5400'0000, kCbz = 0x3400'0000, kTbz = 0x3600'0000;
inline constexpr Bits kIfNotZero = 1U << 24U;

// In the order of their encodings.
enum class Flags : std::uint8_t { Eq, Ne, Hs, Lo, Mi, Pl, Vs, Vc, Hi, Ls, Ge, Lt, Gt, Le };

// The fields that hold registers.
constexpr Bits rd(Reg reg) { return reg % 32U; }
constexpr Bits rn(Reg reg) { return rd(reg) << 5U; }
constexpr Bits ra(Reg reg) { return rd(reg) << 10U; }
constexpr Bits rm(Reg reg) { return rd(reg) << 16U; }

constexpr Bits field_of(Bits bits, unsigned low, unsigned width) {
  return (bits >> low) & ((1U << width) - 1);
}
constexpr bool fits_signed(std::int64_t value, unsigned width) {
  return value >= -(std::int64_t{1} << (width - 1)) && value < std::int64_t{1} << (width - 1);
}

// The fields that stand for this number, if there are any. A bit pattern of 32 bits is cut to
// those.
std::optional<Bits> arithmetic_immediate(std::int64_t value);
std::optional<Bits> logical_immediate(std::uint64_t value, bool is_wide);
std::uint64_t value_of_logical(Bits instruction);

// The branch that is taken when this one is not.
constexpr Bits inverted(Bits branch) {
  return branch ^ ((branch >> 24U) == 0x54 ? 1U : kIfNotZero);
}

// These are for lir::Target. A jump's form is its instruction, with no distance.
std::uint32_t jump_size(lir::JumpForm form, std::int64_t distance);
void write_jump(lir::JumpForm form, std::int64_t distance, std::span<std::uint8_t> bytes);
void write_padding(std::span<std::uint8_t> bytes);
void relocate(std::uint8_t* bytes, std::int64_t place, std::int64_t address);

}  // namespace simile::arm64
