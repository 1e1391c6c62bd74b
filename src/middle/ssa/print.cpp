#include "middle/ssa/print.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "middle/ssa/fold.h"
#include "support/span.h"

namespace simile::ssa {
namespace {

constexpr int kConstantDepth = 3;
constexpr std::size_t kShownBytes = 40;

std::string function_name(const Program& program, FunctionId function) {
  return fmt::format("{}.{}", program.functions[function].name, index_of(function));
}

std::string number_text(const Constant& constant) {
  if (constant.rep == Rep::F64) return fmt::format("{:#}", std::bit_cast<double>(constant.bits));
  if (constant.rep == Rep::F32) {
    return fmt::format("{:#}f", std::bit_cast<float>(static_cast<std::uint32_t>(constant.bits)));
  }
  if (constant.rep == Rep::Ptr) return fmt::format("#{}", constant.bits);
  if (bits_of(constant.rep) < 32) return std::to_string(constant.bits);
  return std::to_string(as_signed(constant.bits, constant.rep));
}

std::string bytes_text(std::string_view bytes) {
  std::string text = "\"";
  for (const unsigned char byte : bytes.substr(0, kShownBytes)) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    text += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03}", byte);
  }
  return text + (bytes.size() > kShownBytes ? "\"..." : "\"");
}

std::string values_text(const Program& program, std::span<const Value> values, int depth = 0);

std::string value_text(const Program& program, Value value, int depth) {
  if (!is_constant(value)) return fmt::format("v{}", index_of(value));
  const Constant& constant = program.constant(value);
  const auto fields = [&] {
    return depth < kConstantDepth ? values_text(program, constant.fields, depth + 1) : "...";
  };
  switch (constant.kind) {
    case ConstantKind::Bits: return number_text(constant);
    case ConstantKind::Bytes: return bytes_text(constant.bytes);
    case ConstantKind::Record: return "{" + fields() + "}";
    case ConstantKind::Closure:
      return fmt::format("<{}>({})", function_name(program, constant.function), fields());
    case ConstantKind::Code: return "&" + function_name(program, constant.function);
  }
  return {};
}

std::string values_text(const Program& program, std::span<const Value> values, int depth) {
  std::string text;
  for (const Value value : values) {
    if (!text.empty()) text += ", ";
    text += value_text(program, value, depth);
  }
  return text;
}

// What an instruction's `ref` and `field` say.
std::string detail_text(const Program& program, const Instr& instr) {
  using enum Op;
  const Op op = instr.op;
  if (names_function(op)) return " " + function_name(program, instr.function());
  if (op == CallC) return fmt::format(" {}", program[instr.import()].name);
  if (op == GetGlobal || op == SetGlobal) {
    return fmt::format(" {}.{}", program.globals[instr.global()].name, instr.ref);
  }
  if (op == Outer || op == Scope) return fmt::format(" [{}]", instr.ref);
  if (op == New) {
    const Layout& layout = program[instr.layout()];
    if (layout.alias_class != 0) return " [mutable]";
    return layout.is_variant ? fmt::format(" [tag {}]", layout.tag) : "";
  }
  const bool has_field =
      op == Result || (op >= Field && op <= Store) || (op >= Element && op <= StoreElement);
  return has_field ? fmt::format(" [{}]", instr.field) : "";
}

std::string params_text(const Body& body, BlockId block) {
  std::string text;
  for (const Value param : body.blocks[block].params()) {
    text += fmt::format("{}v{}: {}", text.empty() ? "" : ", ", index_of(param),
                        name_of(body.instrs[param].rep));
  }
  return text;
}

std::string instr_text(const Program& program, const Body& body, Value value) {
  const Instr& instr = body.instrs[value];
  std::string text = "  ";
  if (instr.rep != Rep::Void) {
    text += fmt::format("v{}: {} = ", index_of(value), name_of(instr.rep));
  }
  text += name_of(instr.op);
  text += detail_text(program, instr);
  if (instr.operand_count > 0 && instr.op != Op::Result) {
    text += " " + values_text(program, body.operands(instr));
  }
  return text;
}

std::string edges_text(const Body& body, BlockId block) {
  const bool has_cases = body.instrs[body.blocks[block].last()].op == Op::Switch;
  const std::span<const Edge> edges = body.edges(block);
  std::string text;
  for (const Edge& edge : edges) {
    text += text.empty() ? " -> " : ", ";
    if (has_cases && &edge != &edges.back()) text += fmt::format("{}: ", edge.value);
    text += fmt::format("b{}", index_of(edge.target));
  }
  return text;
}

}  // namespace

std::string to_text(const Program& program, FunctionId function) {
  const Body& body = program.functions[function].body;
  std::string results;
  for (const Rep rep : program.functions[function].results) {
    results += fmt::format("{}{}", results.empty() ? " -> " : ", ", name_of(rep));
  }
  std::string text = fmt::format("fun {}({}){}\n", function_name(program, function),
                                 params_text(body, BlockId{0}), results);
  for (const BlockId id : body.blocks.ids()) {
    const Block& block = body.blocks[id];
    if (id != BlockId{0}) {
      text += block.param_count == 0
                  ? fmt::format("b{}:\n", index_of(id))
                  : fmt::format("b{}({}):\n", index_of(id), params_text(body, id));
    }
    for (const Value value : block.body()) text += instr_text(program, body, value) + "\n";
    text += instr_text(program, body, block.last()) + edges_text(body, id) + "\n";
  }
  return text;
}

bool has_users_code(const Function& function) {
  return std::ranges::any_of(function.body.instrs,
                             [](const Instr& instr) { return is_users(instr.position); });
}

}  // namespace simile::ssa
