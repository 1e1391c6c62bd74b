#include "back/arm64/vectors.h"

#include <fmt/format.h>

#include <array>
#include <bit>

#include "middle/ssa/kernel.h"
#include "support/internal_error.h"

namespace simile::arm64 {
namespace {

class VectorSelector {
 public:
  VectorSelector(const lir::Instruction& instruction, Writer& out)
      : it_(instruction), log2_(std::countr_zero(instruction.size)), out_(out) {}

  void run() {
    using enum ssa::VectorOp;
    const Bits size = log2_ << 22U;
    const Bits precision = it_.size == 8 ? kDouble : 0;
    const Bits bits = 8U * it_.size;
    const auto count = static_cast<Bits>(it_.second.value);
    switch (static_cast<ssa::VectorOp>(it_.detail)) {
      case Splat:
        return out_.put_spelled(
            0x4E00'0C00U | (Bits{it_.size} << 16U) | rd(it_.result) | rn(it_.second.base), "dup",
            fmt::format("{}, {}{}", lanes(it_.result), it_.size == 8 ? 'x' : 'w', it_.second.base));
      case Load: return load();
      case Store: return access("stur", kStore, it_.first.base, 4);
      case Add: return binary("add", 0x4E20'8400U | size, log2_);
      case Sub: return binary("sub", 0x6E20'8400U | size, log2_);
      case Mul: return binary("mul", 0x4E20'9C00U | size, log2_);
      case Equal: return binary("cmeq", 0x6E20'8C00U | size, log2_);
      case Greater: return binary("cmgt", 0x4E20'3400U | size, log2_);
      case And: return binary("and", 0x4E20'1C00, 0);
      case Or: return binary("orr", 0x4EA0'1C00, 0);
      case Xor: return binary("eor", 0x6E20'1C00, 0);
      case ShiftLeft: return shift("shl", 0x4F00'5400U | (bits + count) << 16U);
      case ShiftRight: return shift("ushr", 0x6F00'0400U | (2 * bits - count) << 16U);
      case ShiftRightSigned: return shift("sshr", 0x4F00'0400U | (2 * bits - count) << 16U);
      case Reverse: return reverse();
      case RealAdd: return binary("fadd", 0x4E20'D400U | precision, log2_);
      case RealSub: return binary("fsub", 0x4EA0'D400U | precision, log2_);
      case RealMul: return binary("fmul", 0x6E20'DC00U | precision, log2_);
      case RealDiv: return binary("fdiv", 0x6E20'FC00U | precision, log2_);
      case RealSqrt: return unary("fsqrt", 0x6EA1'F800U | precision);
      case RealEqual: return binary("fcmeq", 0x4E20'E400U | precision, log2_);
      case RealGreater: return binary("fcmgt", 0x6EA0'E400U | precision, log2_);
      case RealAtLeast: return binary("fcmge", 0x6E20'E400U | precision, log2_);
      case Stop: return stop();
      case Finish: return;
      default: internal_error("arm64", "this vector instruction should have been expanded");
    }
  }

 private:
  static std::string lanes(Reg reg, unsigned log2, unsigned bytes = 16) {
    return fmt::format("v{}.{}{}", rd(reg), bytes >> log2, "bhsd"[log2]);
  }
  std::string lanes(Reg reg) const { return lanes(reg, log2_); }

  void put(const char* name, Bits opcode, unsigned log2, std::array<Reg, 3> registers,
           const char* rest = "") {
    const auto [result, first, second] = registers;
    out_.put_spelled(opcode | rd(result) | rn(first) | rm(second), name,
                     fmt::format("{}, {}, {}{}", lanes(result, log2), lanes(first, log2),
                                 lanes(second, log2), rest));
  }
  void binary(const char* name, Bits opcode, unsigned log2) {
    put(name, opcode, log2, {it_.result, it_.first.base, it_.second.base});
  }
  void unary(const char* name, Bits opcode, const std::string& rest = "") {
    out_.put_spelled(opcode | rd(it_.result) | rn(it_.first.base), name,
                     fmt::format("{}, {}{}", lanes(it_.result), lanes(it_.first.base), rest));
  }
  void shift(const char* name, Bits opcode) {
    unary(name, opcode, fmt::format(", #{}", it_.second.value));
  }

  void access(const char* name, Bits opcode, Reg reg, unsigned log2) {
    Operand place = it_.second;
    const std::int64_t offset = fits_signed(place.value, 9) ? std::exchange(place.value, 0) : 0;
    out_.load_address(kAddressScratch, place);
    const Bits size = log2 == 4 ? 1U << 23U : log2 << 30U;
    out_.put_spelled(
        opcode | kOfReal | size | (static_cast<Bits>(offset) & 0x1FFU) << 12U |
            rn(kAddressScratch) | rd(reg),
        name, fmt::format("{}{}, [x{}, #{}]", "bhsdq"[log2], rd(reg), kAddressScratch, offset));
  }

  void load() {
    unsigned from = std::countr_zero<std::uint64_t>(it_.first.value);
    access("ldur", kLoad, it_.result, 4 + from - log2_);
    for (; from < log2_; ++from) {
      out_.put_spelled(
          0x2F00'A400U | (1U << (19 + from)) | rd(it_.result) | rn(it_.result), "uxtl",
          fmt::format("{}, {}", lanes(it_.result, from + 1), lanes(it_.result, from, 8)));
    }
  }

  void reverse() {
    if (it_.size == 4) unary("rev64", 0x4EA0'0800);
    const Reg halves = it_.size == 4 ? it_.result : it_.first.base;
    put("ext", 0x6E00'4000, 0, {it_.result, halves, halves}, ", #8");
  }

  void stop() {
    put("and", 0x4E20'1C00, 0, {kRealScratch, it_.first.base, it_.second.base});
    put("umaxp", 0x6EA0'A400, 2, {kRealScratch, kRealScratch, kRealScratch});
    out_.move(kValueScratch, lir::reg(kRealScratch));
    out_.jump(kCbz | kIfNotZero | kWide | rd(kValueScratch), it_.target.label());
  }

  const lir::Instruction& it_;
  unsigned log2_;  // Of a lane's bytes.
  Writer& out_;
};

}  // namespace

void write_vector(const lir::Instruction& instruction, Writer& out) {
  VectorSelector(instruction, out).run();
}

}  // namespace simile::arm64
