#include "back/x64/instruction_text.h"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <utility>

#include "support/internal_error.h"

namespace simile::x64 {
namespace {

constexpr unsigned kVector = 16;
constexpr unsigned kAddressOnly = 0;

// A mnemonic as it is written, and the size of each operand.
struct Syntax {
  std::string name;
  unsigned to;
  unsigned from;
};

std::string suffix_of(Flags condition) {
  static constexpr std::array kSuffixes{"o",  "no", "b",  "ae", "e",  "ne", "be", "a", "s",
                                        "ns", "p",  "np", "l",  "ge", "le", "g",  "mp"};
  return kSuffixes.at(static_cast<std::size_t>(condition));
}

Syntax syntax_of(const Instruction& instruction) {
  using enum Mnemonic;
  const unsigned size = instruction.size;
  const bool is_wide = size == 8;
  const auto plain = [&](std::string name) { return Syntax{std::move(name), size, size}; };
  const auto scalar = [&](const std::string& name) {
    return plain(name + (is_wide ? "sd" : "ss"));
  };
  switch (instruction.mnemonic) {
    case Add: return plain("add");
    case Or: return plain("or");
    case And: return plain("and");
    case Sub: return plain("sub");
    case Xor: return plain("xor");
    case Cmp: return plain("cmp");
    case Test: return plain("test");
    case Mov: return plain("mov");
    case Lea: return {"lea", size, kAddressOnly};
    case Xchg: return plain("xchg");
    case Imul:
    case ImulBy:
    case ImulWide: return plain("imul");
    case Cmov: return plain("cmov" + suffix_of(instruction.condition));
    case Movzx8: return {"movzx", 4, 1};
    case Movzx16: return {"movzx", 4, 2};
    case Movsx8: return {"movsx", size, 1};
    case Movsx16: return {"movsx", size, 2};
    case Movsx32: return {"movsxd", size, 4};
    case Rol: return {"rol", size, 1};
    case Shl: return {"shl", size, 1};
    case Shr: return {"shr", size, 1};
    case Sar: return {"sar", size, 1};
    case Neg: return plain("neg");
    case MulWide: return plain("mul");
    case Div: return plain("div");
    case Idiv: return plain("idiv");
    case Set: return {"set" + suffix_of(instruction.condition), 1, 1};
    case Jump: return plain("jmp");
    case Call: return plain("call");
    case Cqo: return plain(is_wide ? "cqo" : "cdq");
    case Ret: return plain("ret");
    case MovReal: return scalar("mov");
    case AddReal: return scalar("add");
    case SubReal: return scalar("sub");
    case MulReal: return scalar("mul");
    case DivReal: return scalar("div");
    case SqrtReal: return scalar("sqrt");
    case CompareReal: return scalar("ucomi");
    case ConvertReal: return is_wide ? Syntax{"cvtss2sd", 8, 4} : Syntax{"cvtsd2ss", 4, 8};
    case IntToReal: return {is_wide ? "cvtsi2sd" : "cvtsi2ss", size, 8};
    case RealToInt: return {is_wide ? "cvttsd2si" : "cvttss2si", 8, size};
    case BitsToReal:
    case RealToBits: return plain(is_wide ? "movq" : "movd");
    case Movaps: return {"movaps", kVector, kVector};
    case Movups: return {"movups", kVector, kVector};
    case Xorps: return {"xorps", kVector, kVector};
    case Andps: return {"andps", kVector, kVector};
  }
  internal_error("assembly", "corrupt Mnemonic");
}

std::string register_text(Reg reg, unsigned size) {
  static constexpr std::array<std::array<const char*, kR8>, 4> kOldNames{{
      {"al", "cl", "dl", "bl", "spl", "bpl", "sil", "dil"},
      {"ax", "cx", "dx", "bx", "sp", "bp", "si", "di"},
      {"eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi"},
      {"rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi"},
  }};
  static constexpr std::array kSuffixes{"b", "w", "d", ""};
  if (holds_reals(reg))
    return fmt::format("{}mm{}", size > kVector ? 'y' : 'x', reg - lir::kFirstReal);
  const int log2 = std::countr_zero(size);
  return reg < kR8 ? kOldNames.at(log2)[reg] : fmt::format("r{}{}", reg, kSuffixes.at(log2));
}

std::string number_text(std::int64_t number) {
  constexpr std::int64_t kLargestDecimal = 99'999;
  const bool is_small = number >= -kLargestDecimal && number <= kLargestDecimal;
  return is_small ? std::to_string(number) : fmt::format("{:#x}", number);
}

std::string memory_text(const Operand& operand, unsigned size, const lir::Assembler& symbols) {
  static constexpr std::array kSizes{"byte", "word", "dword", "qword", "xmmword", "ymmword"};
  const bool is_named = operand.symbol.exists();
  std::string sum = is_named ? "rip+" + symbols.spell_address(operand.symbol, operand.value) : "";
  const auto add = [&](const std::string& term) {
    sum += (sum.empty() || term[0] == '-' ? "" : "+") + term;
  };
  if (operand.base != kNoReg) add(register_text(operand.base, 8));
  if (operand.index != kNoReg) {
    add(fmt::format("{}*{}", register_text(operand.index, 8), 1U << operand.scale_log2));
  }
  if (!is_named && (operand.value != 0 || sum.empty())) add(number_text(operand.value));
  if (size == kAddressOnly) return '[' + sum + ']';
  return fmt::format("{} ptr [{}]", kSizes.at(std::countr_zero(size)), sum);
}

}  // namespace

std::string operand_text(const Operand& operand, unsigned size, const lir::Assembler& symbols) {
  using Kind = Operand::Kind;
  switch (operand.kind) {
    case Kind::None: break;
    case Kind::Register: return register_text(operand.base, size);
    case Kind::Memory: return memory_text(operand, size, symbols);
    case Kind::Address: return symbols.spell(operand.symbol);
    case Kind::Immediate: return number_text(operand.value);
  }
  return {};
}

std::string to_text(const Instruction& instruction, const lir::Assembler& symbols) {
  const Syntax syntax = syntax_of(instruction);
  if (instruction.to.is(Operand::Kind::None)) return syntax.name;
  std::string text =
      fmt::format("{:<7} {}", syntax.name, operand_text(instruction.to, syntax.to, symbols));
  if (!instruction.from.is(Operand::Kind::None)) {
    text += ", " + operand_text(instruction.from, syntax.from, symbols);
  }
  if (instruction.mnemonic == Mnemonic::ImulBy) text += ", " + number_text(instruction.factor);
  return text;
}

std::string register_name(Reg reg) { return register_text(reg, 8); }

std::string jump_text(lir::JumpForm form, std::uint32_t /*size*/, std::string_view label) {
  return fmt::format("j{:<6} {}", suffix_of(static_cast<Flags>(form)), label);
}

}  // namespace simile::x64
