#include "back/lir/print.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <vector>

namespace simile::lir {
namespace {

using regalloc::kNoVReg;
using regalloc::VReg;

#define SIMILE_NAME(id, name, level) name,
constexpr auto kOpNames = std::to_array<std::string_view>({SIMILE_LIR_OPS(SIMILE_NAME)});
#undef SIMILE_NAME

constexpr auto kConditionNames = std::to_array<std::string_view>(
    {"overflow", "no overflow", "=", "<>", "<", ">=", ">", "<=", "below", "not below", "above",
     "not above", "==", "!=", ">", "not >", ">=", "not >="});

class FunctionPrinter {
 public:
  FunctionPrinter(const Function& function, const ssa::Program& program, const Target& target)
      : function_(function), flow_(function.flow), program_(program), target_(target) {}

  std::string block_text(regalloc::BlockId id) const {
    const regalloc::Block& block = flow_.blocks[id];
    std::vector<std::string> params;
    for (const VReg param : block.params) params.push_back(name(param));
    std::string text =
        fmt::format("b{}{}:{}\n", index_of(id), in_brackets(params), block.is_cold ? " cold" : "");
    for (std::uint32_t at = block.first; at < block.end; ++at) {
      text += "  " + instruction_text(function_.instructions[at], flow_.instrs[at]);
      text += (at + 1 == block.end ? successors_text(id) : "") + '\n';
    }
    return text;
  }

 private:
  static std::string in_brackets(const std::vector<std::string>& items) {
    return items.empty() ? "" : fmt::format("({})", fmt::join(items, ", "));
  }

  // The letter tells an integer, a pointer and a real apart.
  std::string name(VReg value) const {
    if (regalloc::is_constant(value)) {
      return text_of(function_.constants[index_of(value) - regalloc::kConstantBit]);
    }
    return fmt::format("{}{}", "ipr"[static_cast<int>(flow_.kinds[value])], index_of(value));
  }

  std::string name(Reg reg) const {
    if (reg == target_.convention.allocation) return "heap";
    return reg == target_.convention.context ? "context" : target_.register_name(reg);
  }

  std::string text_of(const Operand& operand, VReg base = kNoVReg, VReg index = kNoVReg) const {
    std::vector<std::string> terms;
    if (operand.symbol.exists()) terms.push_back(name_of(operand.symbol, program_));
    if (base != kNoVReg) terms.push_back(name(base));
    if (operand.base != kNoReg) terms.push_back(name(operand.base));
    if (index != kNoVReg)
      terms.push_back(fmt::format("{}*{}", name(index), 1 << operand.scale_log2));
    if (operand.value != 0 || terms.empty()) terms.push_back(std::to_string(operand.value));
    const std::string sum = fmt::format("{}", fmt::join(terms, " + "));
    return operand.is(Operand::Kind::Memory) ? '[' + sum + ']' : sum;
  }

  std::string instruction_text(const Instruction& it, const regalloc::Instr& registers) const {
    std::string text;
    if (registers.result != kNoVReg) text = name(registers.result) + " = ";
    if (it.result != kNoReg) text = name(it.result) + " = ";
    text += kOpNames[static_cast<std::size_t>(it.op)];
    if (it.size != kWord) text += fmt::format(".{}", 8 * it.size);
    if (it.op == Op::Receive) text += ' ' + name(registers.fixed_result);

    const auto [plain, base, index] = registers.operands;
    const char* separator = " ";
    for (const Operand* operand : {&it.first, &it.second}) {
      if (operand->is(Operand::Kind::None) || (it.op == Op::Switch && operand == &it.second))
        continue;
      text += std::exchange(separator, ", ");
      text += operand == &it.flexible() ? text_of(*operand, base, index) : text_of(*operand, plain);
    }
    std::vector<std::string> transfers;
    for (const regalloc::Transfer transfer : flow_.transfers(registers)) {
      transfers.push_back((transfer.reg == kNoReg ? "" : name(transfer.reg) + " = ") +
                          name(transfer.value));
    }
    return text + (transfers.empty() ? "" : " ") + in_brackets(transfers) + use_text(it);
  }

  std::string use_text(const Instruction& it) const {
    const std::string_view condition = kConditionNames[static_cast<std::size_t>(it.condition)];
    if (it.use == Use::Check) {
      return fmt::format(" need {} else raise {}", condition, name_of(it.target, program_));
    }
    const bool has_condition = it.op == Op::Select || it.use == Use::Set || it.use == Use::Branch;
    return has_condition ? fmt::format(" if {}", condition) : "";
  }

  std::string successors_text(regalloc::BlockId id) const {
    const Instruction& last = function_.last(id);
    const std::span<const regalloc::BlockId> successors = flow_.successors(id);
    std::string text;
    for (std::size_t i = 0; i < successors.size(); ++i) {
      text += i == 0 ? " -> " : ", ";
      if (last.op == Op::Switch && i + 1 < successors.size()) {
        text += fmt::format("{}: ", function_.cases[last.second.value + i]);
      }
      text += fmt::format("b{}", index_of(successors[i]));
    }
    return text;
  }

  const Function& function_;
  const regalloc::Function& flow_;
  const ssa::Program& program_;
  const Target& target_;
};

}  // namespace

std::string print(const Function& function, ssa::FunctionId id, const ssa::Program& program,
                  const Target& target) {
  const FunctionPrinter printer(function, program, target);
  std::string text = fmt::format("fun {}\n", name_of(id, program));
  for (const regalloc::BlockId block : function.flow.blocks.ids()) {
    if (!function.flow.blocks[block].empty()) text += printer.block_text(block);
  }
  return text;
}

}  // namespace simile::lir
