#include "back/x64/vectors.h"

#include <fmt/format.h>

#include <array>
#include <bit>

#include "back/x64/encode.h"
#include "back/x64/instruction_text.h"
#include "middle/ssa/kernel.h"
#include "support/internal_error.h"

namespace simile::x64 {
namespace {

class VectorSelector {
 public:
  VectorSelector(const lir::Instruction& instruction, lir::Assembler& out)
      : it_(instruction),
        result_(lir::reg(instruction.result)),
        log2_(std::countr_zero(instruction.size)),
        out_(out) {}

  void run() {
    using enum ssa::VectorOp;
    switch (static_cast<ssa::VectorOp>(it_.detail)) {
      case Splat: return splat();
      case Load: return load();
      case Store:
        return put("vmovdqu", {.opcode = 0x7F, .prefix = kF3}, {it_.second, it_.first},
                   it_.first.base, {}, it_.second);
      case Add: return by_lane("vpadd", {0xFC, 0xFD, 0xFE, 0xD4});
      case Sub: return by_lane("vpsub", {0xF8, 0xF9, 0xFA, 0xFB});
      case Mul: return by_lane("vpmull", {0, 0xD5, kMap38 | 0x40U, 0});
      case Equal: return by_lane("vpcmpeq", {0x74, 0x75, 0x76, kMap38 | 0x29U});
      case Greater: return by_lane("vpcmpgt", {0x64, 0x65, 0x66, kMap38 | 0x37U});
      case And: return binary("vpand", {0xDB});
      case Or: return binary("vpor", {0xEB});
      case Xor: return binary("vpxor", {0xEF});
      case ShiftLeft: return shift("vpsll", 6);
      case ShiftRight: return shift("vpsrl", 2);
      case ShiftRightSigned: return shift("vpsra", 4);
      case Reverse: return reverse();
      case RealAdd: return binary(real_name("vadd"), real(0x58));
      case RealSub: return binary(real_name("vsub"), real(0x5C));
      case RealMul: return binary(real_name("vmul"), real(0x59));
      case RealDiv: return binary(real_name("vdiv"), real(0x5E));
      case RealSqrt: return unary(real_name("vsqrt"), real(0x51), it_.first);
      case RealEqual: return binary(real_name("vcmp"), real(0xC2, 0x00));
      case RealGreater: return binary(real_name("vcmp"), real(0xC2, 0x0E));
      case RealAtLeast: return binary(real_name("vcmp"), real(0xC2, 0x0D));
      case Stop:
        put("vptest", {kMap38 | 0x17U}, {it_.first, it_.second}, it_.first.base, {}, it_.second);
        return out_.add_jump(static_cast<lir::JumpForm>(Flags::NotEqual), it_.target.label());
      case Finish:
        return put("vzeroupper", {.opcode = 0x77, .prefix = 0, .is_long = false}, {}, 0, {}, {});
      default: internal_error("x64", "this vector instruction should have been expanded");
    }
  }

 private:
  static constexpr unsigned kMap38 = 0x200, kMap3A = 0x300, kF3 = 2;
  static constexpr unsigned kWhole = 32, kHalf = 16;

  char lane_letter(int log2) const { return "bwdq"[log2]; }
  std::string real_name(const char* stem) const {
    return fmt::format("{}p{}", stem, it_.size == 8 ? 'd' : 's');
  }
  Vex real(unsigned opcode, std::optional<std::uint8_t> predicate = {}) const {
    return {.opcode = opcode, .prefix = it_.size == 8 ? 1U : 0U, .immediate = predicate};
  }

  // The last of the `shown` operands has `last_size` bytes.
  void put(const std::string& name, Vex form, std::initializer_list<Operand> shown, unsigned field,
           const Operand& middle, const Operand& last, unsigned last_size = kWhole) {
    if (out_.spell) {
      std::string text = shown.size() == 0 ? name : fmt::format("{:<7}", name);
      for (const Operand& operand : shown) {
        const unsigned size = &operand == shown.end() - 1 ? last_size
                              : form.is_long              ? kWhole
                                                          : kHalf;
        text += (&operand == shown.begin() ? " " : ", ") + operand_text(operand, size, out_);
      }
      out_.add_line(form.immediate ? fmt::format("{}, {}", text, *form.immediate) : text);
    }
    encode_vex(form, field, middle, last, out_);
  }

  void unary(const std::string& name, Vex form, const Operand& source, unsigned size = kWhole) {
    put(name, form, {result_, source}, it_.result, {}, source, size);
  }
  void binary(const std::string& name, Vex form) {
    put(name, form, {result_, it_.first, it_.second}, it_.result, it_.first, it_.second);
  }
  void by_lane(const std::string& stem, std::array<unsigned, 4> opcodes) {
    binary(stem + lane_letter(log2_), {opcodes[log2_]});
  }

  void shift(const std::string& stem, unsigned code) {
    put(stem + lane_letter(log2_), {.opcode = 0x70U + log2_, .immediate = it_.second.value},
        {result_, it_.first}, code, result_, it_.first);
  }

  void splat() {
    unary("vmovq", {.opcode = 0x6E, .is_wide = true, .is_long = false}, it_.second, lir::kWord);
    constexpr std::array kOpcodes{0x78U, 0x79U, 0x58U, 0x59U};
    unary(std::string("vpbroadcast") + lane_letter(log2_), {kMap38 | kOpcodes[log2_]}, result_,
          kHalf);
  }

  void load() {
    const int from = std::countr_zero<std::uint64_t>(it_.first.value);
    if (from == log2_) return unary("vmovdqu", {.opcode = 0x6F, .prefix = kF3}, it_.second);
    constexpr std::array kFirstOpcodes{0x30U, 0x33U, 0x35U};
    unary(fmt::format("vpmovzx{}{}", lane_letter(from), lane_letter(log2_)),
          {kMap38 | (kFirstOpcodes[from] + log2_ - from - 1)}, it_.second,
          kWhole >> (log2_ - from));
  }

  void reverse() {
    constexpr std::uint8_t kBackwards = 0x1B;
    constexpr std::uint8_t kHalvesExchanged = 0x4E;
    if (it_.size == 4) unary("vpshufd", {.opcode = 0x70, .immediate = kBackwards}, it_.first);
    unary("vpermq",
          {.opcode = kMap3A,
           .is_wide = true,
           .immediate = it_.size == 4 ? kHalvesExchanged : kBackwards},
          it_.size == 4 ? result_ : it_.first);
  }

  const lir::Instruction& it_;
  Operand result_;
  int log2_;  // Of a lane's bytes.
  lir::Assembler& out_;
};

}  // namespace

void write_vector(const lir::Instruction& instruction, lir::Assembler& out) {
  VectorSelector(instruction, out).run();
}

}  // namespace simile::x64
