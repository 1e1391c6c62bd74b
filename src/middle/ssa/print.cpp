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

// A whole number gets `.0`, so that it cannot be taken for an integer.
template <class Real>
std::string real_text(Real real) {
  const std::string text = fmt::format("{}", real);
  return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
}

std::string number_text(const Constant& constant) {
  if (constant.rep() == Rep::F64) return real_text(std::bit_cast<double>(constant.bits));
  if (constant.rep() == Rep::F32) {
    return real_text(std::bit_cast<float>(static_cast<std::uint32_t>(constant.bits))) + 'f';
  }
  if (constant.type == kNoValue) return "_";
  if (constant.rep() == Rep::Ptr) return fmt::format("#{}", constant.bits);
  if (bits_of(constant.rep()) < 32) return std::to_string(constant.bits);
  return std::to_string(as_signed(constant.bits, constant.rep()));
}

std::string bytes_text(std::string_view bytes) {
  std::string text = "\"";
  for (const unsigned char byte : bytes.substr(0, kShownBytes)) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    text += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03}", byte);
  }
  return text + (bytes.size() > kShownBytes ? "\"..." : "\"");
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

std::string Printer::Namer::operator()(std::string_view name, std::uint32_t id) {
  std::uint32_t& number = numbers_[id];
  if (number == 0) number = ++counts_[name];
  return number == 1 ? std::string(name) : fmt::format("{}.{}", name, number);
}

std::string Printer::function_name(FunctionId function) {
  return functions_(program_.functions[function].name, index_of(function));
}

std::string Printer::value_text(Value value, int depth) {
  if (!is_constant(value)) return fmt::format("v{}", index_of(value));
  const Constant& constant = program_.constant(value);
  const auto fields = [&] {
    return depth < kConstantDepth ? values_text(constant.fields, depth + 1) : "...";
  };
  switch (constant.kind) {
    case ConstantKind::Bits: return number_text(constant);
    case ConstantKind::Bytes: return bytes_text(constant.bytes);
    case ConstantKind::Record:
      // The description in an exception's tag would only be noise.
      if (const Class& of = program_.classes[program_[constant.layout].object];
          of.kind == ClassKind::Cell && of.name == "tag") {
        return "{" + value_text(constant.fields[0], depth) + "}";
      }
      return "{" + fields() + "}";
    case ConstantKind::Closure: {
      const std::string code = function_name(constant.function);
      return fmt::format("<{}>({})", code, fields());
    }
    case ConstantKind::Code: return "&" + function_name(constant.function);
  }
  return {};
}

std::string Printer::values_text(std::span<const Value> values, int depth) {
  std::string text;
  for (const Value value : values) {
    if (!text.empty()) text += ", ";
    text += value_text(value, depth);
  }
  return text;
}

// What an instruction's `ref` and `field` say.
std::string Printer::detail_text(const Instr& instr) {
  switch (info_of(instr.op).names) {
    case Names::Function: return " " + function_name(instr.function());
    case Names::Import: return fmt::format(" {}", program_[instr.import()].name);
    case Names::Global: return " " + globals_(program_.globals[instr.global()].name, instr.ref);
    case Names::Nesting: return fmt::format(" [{}]", instr.ref);
    case Names::Layout:
    case Names::Nothing: break;
  }
  return has(instr.op, kHasField) ? fmt::format(" [{}]", instr.field) : "";
}

std::string Printer::params_text(const Body& body, BlockId block) const {
  std::string text;
  for (const Value param : body.blocks[block].params()) {
    text += fmt::format("{}v{}: {}", text.empty() ? "" : ", ", index_of(param),
                        program_.classes.name_of(body.instrs[param].type));
  }
  return text;
}

std::string Printer::instr_text(const Body& body, Value value) {
  const Instr& instr = body.instrs[value];
  const std::span<const Value> operands = body.operands(instr);
  std::string text = "  ";
  if (instr.type != Rep::Void)
    text += fmt::format("v{}: {} = ", index_of(value), program_.classes.name_of(instr.type));
  text += name_of(instr.op);
  text += detail_text(instr);
  if (instr.op == Op::Narrow) {
    text += " " + values_text(operands.first(1));
    if (!is_constant(operands[1]))
      text += fmt::format(" where v{} = {}", index_of(operands[1]), instr.field);
  } else if (!operands.empty() && instr.op != Op::Result) {
    text += " " + values_text(operands);
  }
  return text;
}

std::string Printer::text(FunctionId function) {
  const Body& body = program_.functions[function].body;
  std::string results;
  for (const Type type : program_.functions[function].results) {
    results += fmt::format("{}{}", results.empty() ? " -> " : ", ", program_.classes.name_of(type));
  }
  std::string text = fmt::format("fun {}({}){}\n", function_name(function),
                                 params_text(body, BlockId{0}), results);
  const auto marked = [&](Value value) {
    return place_mark(marks_, program_.places.innermost(body.instrs[value].position)) +
           instr_text(body, value);
  };
  for (const BlockId id : body.blocks.ids()) {
    const Block& block = body.blocks[id];
    if (id != BlockId{0}) {
      text += block.param_count == 0
                  ? fmt::format("b{}:\n", index_of(id))
                  : fmt::format("b{}({}):\n", index_of(id), params_text(body, id));
    }
    for (const Value value : block.body()) text += marked(value) + "\n";
    text += marked(block.last()) + edges_text(body, id) + "\n";
  }
  return text;
}

bool has_users_code(const Function& function) {
  return std::ranges::any_of(function.body.instrs,
                             [](const Instr& instr) { return is_users(instr.position); });
}

}  // namespace simile::ssa
