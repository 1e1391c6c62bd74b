#include "back/arm64/select.h"

#include <array>
#include <bit>

#include "back/arm64/vectors.h"
#include "back/arm64/writer.h"
#include "support/internal_error.h"

namespace simile::arm64 {
namespace {

using lir::Condition;
using lir::Op;
using Kind = Operand::Kind;

// By lir::Condition. An unordered comparison of reals sets the flags for less and overflow.
constexpr std::array kFlags{Flags::Vs, Flags::Vc, Flags::Eq, Flags::Ne, Flags::Lt, Flags::Ge,
                            Flags::Gt, Flags::Le, Flags::Lo, Flags::Hs, Flags::Hi, Flags::Ls,
                            Flags::Eq, Flags::Ne, Flags::Gt, Flags::Le, Flags::Ge, Flags::Lt};

constexpr Bits condition_field(Flags flags) { return static_cast<Bits>(flags) << 12U; }

// The register to store. Zero needs none of its own.
Reg stored_register(Writer& out, const Operand& value, Reg scratch) {
  return value.is(Kind::Immediate) && value.value == 0 ? kZero : out.in_register(value, scratch);
}

class Selector {
 public:
  Selector(const lir::Instruction& instruction, Writer& out)
      : it_(instruction),
        out_(out),
        width_(instruction.size == lir::kWord ? kWide : 0),
        precision_(instruction.size == lir::kWord ? kDouble : 0),
        flags_(kFlags[static_cast<std::size_t>(instruction.condition)]) {}

  void run() {
    if (it_.use == lir::Use::Branch && branch_without_flags()) return;
    compute();
    const auto flags = static_cast<Bits>(flags_);
    if (it_.use == lir::Use::Branch) out_.jump(kBCond | flags, it_.target.label());
    if (it_.use == lir::Use::Set) out_.put(kCset | ((flags ^ 1U) << 12U) | rd(it_.result));
  }

 private:
  void compute() {
    const Bits flags = it_.use != lir::Use::None ? kSetsFlags : 0;
    switch (it_.op) {
      case Op::Move: return out_.move(it_.result, it_.second, it_.size);
      case Op::SignExtend: return sign_extend();
      case Op::AddressOf: return out_.load_address(it_.result, it_.second, width_);
      case Op::Store: return store();
      case Op::Add: return arithmetic(flags, it_.result);
      case Op::Sub: return arithmetic(flags | kSubtracts, it_.result);
      case Op::Mul: return flags != 0 ? checked_product() : binary(kMul | width_);
      case Op::And: return logical(kAnd, it_.result);
      case Op::Or: return logical(kOrr, it_.result);
      case Op::Xor: return logical(kEor, it_.result);
      case Op::ShiftLeft: return shift(kLslv, kUbfm, -count() & top_bit(), top_bit() - count());
      case Op::ShiftRight: return shift(kLsrv, kUbfm, count(), top_bit());
      case Op::ShiftRightSigned: return shift(kAsrv, kSbfm, count(), top_bit());
      case Op::RotateLeft: return bit_field(kExtr, rd(it_.first.base), -count() & top_bit());
      case Op::SignedQuot: return binary(kSdiv | width_);
      case Op::SignedRem: return remainder(kSdiv);
      case Op::UnsignedQuot: return binary(kUdiv | width_);
      case Op::UnsignedRem: return remainder(kUdiv);
      case Op::SignedHigh: return binary(kSmulh);
      case Op::UnsignedHigh: return binary(kUmulh);
      case Op::RealAdd: return binary(kFadd | precision_, kRealScratch);
      case Op::RealSub: return binary(kFsub | precision_, kRealScratch);
      case Op::RealMul: return binary(kFmul | precision_, kRealScratch);
      case Op::RealDiv: return binary(kFdiv | precision_, kRealScratch);
      case Op::Negate:
        return out_.put(kSub | width_ | rd(it_.result) | rn(kZero) | rm(it_.first.base));
      case Op::RealNegate: return unary(kFneg | precision_, it_.first.base);
      case Op::RealAbs: return unary(kFabs | precision_, it_.first.base);
      case Op::RealSqrt: return unary(kFsqrt | precision_, it_.first.base);
      case Op::IntToReal:
        return unary(kScvtf | precision_, out_.in_register(it_.second, kValueScratch));
      case Op::RealToInt: return real_to_int();
      case Op::RealResize:
        return unary(width_ != 0 ? kToDouble : kToSingle,
                     out_.in_register(it_.second, kRealScratch, width_ != 0 ? 4 : lir::kWord));
      case Op::Compare: return arithmetic(kSetsFlags | kSubtracts, kZero);
      case Op::TestBits: return logical(kAnds, kZero);
      case Op::CompareReals:
        if (is_number(0)) return out_.put(kFcmpZero | precision_ | rn(it_.first.base));
        return out_.put(kFcmp | precision_ | rn(it_.first.base) | rm(second(kRealScratch)));
      case Op::Select:
        return out_.put(kCsel | kWide | condition_field(flags_) | rd(it_.result) | rn(second()) |
                        rm(it_.first.base));
      case Op::Return: return out_.put(kRet);
      case Op::Call: return transfer(kBl, kBlr);
      case Op::Jump: return transfer(kB, kBr);
      case Op::Vector: return write_vector(it_, out_);
      case Op::Swap:
        out_.move(kValueScratch, it_.first);
        out_.move(it_.first.base, it_.second);
        return out_.move(it_.second.base, lir::reg(kValueScratch));
      case Op::OpenFrame:
        out_.add_number(kSp, kSp, -frame_bytes() - lir::kWord);
        return out_.access(kStore, kLink, lir::memory(kSp, frame_bytes()), lir::kWord);
      case Op::CloseFrame:
        out_.access(kLoad, kLink, lir::memory(kSp, frame_bytes()), lir::kWord);
        return out_.add_number(kSp, kSp, frame_bytes() + lir::kWord);
      default: internal_error("arm64", "this instruction should have been expanded");
    }
  }

  Reg first() { return out_.in_register(it_.first, kValueScratch, it_.size); }
  Reg second(Reg scratch = kValueScratch) {
    if (it_.first.is(Kind::Memory)) scratch = kAddressScratch;  // The first took the other scratch.
    return out_.in_register(it_.second, scratch, it_.size);
  }
  bool is_number() const { return it_.second.is(Kind::Immediate); }
  bool is_number(std::int64_t value) const { return is_number() && it_.second.value == value; }
  Bits count() const { return static_cast<Bits>(it_.second.value); }
  Bits top_bit() const { return width_ != 0 ? 63 : 31; }
  std::int64_t frame_bytes() const { return it_.second.value * lir::kWord; }

  void unary(Bits opcode, Reg operand) { out_.put(opcode | rd(it_.result) | rn(operand)); }
  void binary(Bits opcode, Reg scratch = kValueScratch) {
    unary(opcode | rm(second(scratch)), it_.first.base);
  }
  void bit_field(Bits opcode, Bits rotation, Bits last) {
    unary(opcode | (width_ != 0 ? kWideField : 0) | (rotation << 16U) | (last << 10U),
          it_.first.base);
  }

  // Adding a negative number sets the same flags as subtracting its negation, and the reverse.
  void arithmetic(Bits kind, Reg result) {
    const Bits registers = width_ | rd(result) | rn(first());
    const std::int64_t number = it_.second.value;
    if (const auto bits = is_number() ? arithmetic_immediate(std::abs(number)) : std::nullopt) {
      return out_.put(kAddImmediate | (number < 0 ? kind ^ kSubtracts : kind) | *bits | registers);
    }
    out_.put(kAdd | kind | registers | rm(second()));
  }

  void logical(Bits opcode, Reg result) {
    const Bits registers = width_ | rd(result) | rn(first());
    const auto mask = static_cast<std::uint64_t>(it_.second.value);
    if (const auto bits = is_number() ? logical_immediate(mask, width_ != 0) : std::nullopt) {
      return out_.put((opcode ^ kToImmediateForm) | *bits | registers);
    }
    out_.put(opcode | registers | rm(second()));
  }

  void shift(Bits by_register, Bits by_number, Bits rotation, Bits last) {
    if (is_number()) return bit_field(by_number, rotation, last);
    binary(by_register | width_);
  }

  // A product overflows unless it is the sign extension of its own low half.
  void checked_product() {
    const Bits factors = rn(it_.first.base) | rm(second());
    constexpr Bits kCompares = kWide | kSubtracts | kSetsFlags | rd(kZero) | rn(kAddressScratch);
    if (width_ != 0) {
      out_.put(kSmulh | rd(kAddressScratch) | factors);
      out_.put(kMul | kWide | rd(it_.result) | factors);
      out_.put(kAdd | kCompares | kByAsr | (63U << 10U) | rm(it_.result));
    } else {
      out_.put(kSmull | rd(kAddressScratch) | factors);
      out_.move(it_.result, lir::reg(kAddressScratch), 4);
      out_.put(kAddExtended | kCompares | kSxtw | rm(it_.result));
    }
    flags_ = it_.condition == Condition::Overflow ? Flags::Ne : Flags::Eq;
  }

  void remainder(Bits division) {
    const Bits divisor = width_ | rm(second());
    out_.put(division | divisor | rd(kAddressScratch) | rn(it_.first.base));
    unary(kMsub | divisor | ra(it_.first.base), kAddressScratch);
  }

  void sign_extend() {
    if (it_.second.is(Kind::Memory)) {
      return out_.access(width_ != 0 ? kLoadSignedWide : kLoadSigned, it_.result, it_.second,
                         it_.detail);
    }
    unary(kSbfm | (width_ != 0 ? kWideField : 0) | ((8U * it_.detail - 1) << 10U), it_.second.base);
  }

  // The processor saturates, and makes a NaN zero, where every engine must give INT64_MIN. Adding 1
  // overflows only from INT64_MAX, which no real is.
  void real_to_int() {
    constexpr Bits kOverflowFlag = 1;
    const Reg number = second(kRealScratch);
    unary(kFcvtzs | precision_, number);
    out_.put(kFcmp | precision_ | rn(number) | rm(number));
    out_.put(kCcmnImmediate | kWide | (1U << 16U) | condition_field(Flags::Vc) | rn(it_.result) |
             kOverflowFlag);
    out_.move(kValueScratch, lir::immediate(INT64_MIN));
    unary(kCsel | kWide | condition_field(Flags::Vs) | rm(it_.result), kValueScratch);
  }

  void store() {
    const Operand& place = it_.second;
    if (it_.size > lir::kWord) return out_.put(kStorePair | rd(kZero) | ra(kZero) | rn(place.base));
    out_.access(kStore, stored_register(out_, it_.first, kValueScratch), place, it_.size);
  }

  void transfer(Bits direct, Bits indirect) {
    const Operand& target = it_.second;
    if (!target.is(Kind::Address)) return out_.put(indirect | rn(second()));
    if (target.symbol.is(lir::Symbol::Kind::Label)) return out_.jump(direct, target.symbol.label());
    out_.put(direct, target);
  }

  // Tests for zero, of the sign and of one bit each have a branch of their own.
  bool branch_without_flags() {
    const auto mask = static_cast<std::uint64_t>(it_.second.value);
    const bool is_equality = flags_ == Flags::Eq || flags_ == Flags::Ne;
    const bool is_with_zero = it_.op == Op::Compare && is_number(0);
    const auto bit = [](Bits number) {
      return kTbz | ((number / 32) << 31U) | ((number % 32) << 19U);
    };
    Bits branch = 0;
    if (is_with_zero && is_equality) {
      branch = kCbz | width_;
    } else if (is_with_zero && (flags_ == Flags::Lt || flags_ == Flags::Ge)) {
      branch = bit(top_bit());
    } else if (it_.op == Op::TestBits && is_number() && std::has_single_bit(mask)) {
      branch = bit(std::countr_zero(mask));
    } else {
      return false;
    }
    if (flags_ == Flags::Ne || flags_ == Flags::Lt) branch |= kIfNotZero;
    out_.jump(branch | rd(first()), it_.target.label());
    return true;
  }

  const lir::Instruction& it_;
  Writer& out_;
  Bits width_;
  Bits precision_;
  Flags flags_;
};

bool moves_word_by_offset(const lir::Instruction& it) {
  return (it.op == Op::Store || it.op == Op::Move) && it.size == lir::kWord &&
         it.second.is(Kind::Memory) && it.second.base != lir::kNoReg &&
         it.second.index == lir::kNoReg && it.result != kSp && !it.first.is(Kind::Memory);
}

bool moves_real(const lir::Instruction& it) {
  if (it.op == Op::Move) return lir::holds_reals(it.result);
  return it.first.is(Kind::Register) && lir::holds_reals(it.first.base);
}

// Writes two loads or two stores of neighbouring words as one instruction, if that is possible.
bool write_pair(const lir::Instruction& one, const lir::Instruction& next, Writer& out) {
  if (one.op != next.op || !moves_word_by_offset(one) || !moves_word_by_offset(next)) return false;
  const bool rises = one.second.value < next.second.value;
  const lir::Instruction& low = rises ? one : next;
  const lir::Instruction& high = rises ? next : one;
  const Operand& place = low.second;
  if (high.second.base != place.base || high.second.value != place.value + lir::kWord ||
      place.value % lir::kWord != 0 || !fits_signed(place.value / lir::kWord, 7) ||
      moves_real(low) != moves_real(high)) {
    return false;
  }
  const Bits bits = (moves_real(low) ? kStoreRealPair : kStorePair) | rn(place.base) |
                    (field_of(static_cast<Bits>(place.value / lir::kWord), 0, 7) << 15U);
  if (one.op == Op::Store) {
    const Reg first = stored_register(out, low.first, kValueScratch);
    out.put(bits | rd(first) | ra(stored_register(out, high.first, kAddressScratch)));
    return true;
  }
  if (one.result == place.base || one.result == next.result) return false;
  out.put(bits | kLoadsPair | rd(low.result) | ra(high.result));
  return true;
}

}  // namespace

// Every instruction reads its operands before it writes its result.
void constrain(const lir::Instruction& /*instruction*/, regalloc::Instr& registers) {
  registers.traits |= regalloc::kSharesAny;
}

void write(std::span<const lir::Instruction> listing, lir::Assembler& out) {
  Writer writer(out);
  for (std::size_t i = 0; i < listing.size(); ++i) {
    if (!out.start(listing[i])) continue;
    if (i + 1 < listing.size() && write_pair(listing[i], listing[i + 1], writer)) {
      ++i;
    } else {
      Selector(listing[i], writer).run();
    }
  }
}

}  // namespace simile::arm64
