#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "back/bytecode/text.h"

namespace simile::bytecode {
namespace {

std::string string_literal(std::string_view bytes) {
  std::string text = "\"";
  for (const char c : bytes) {
    if (c == '"' || c == '\\') {
      text += {'\\', c};
    } else if (c == '\n') {
      text += "\\n";
    } else if (c >= ' ' && c <= '~') {
      text += c;
    } else {
      text += fmt::format("\\{:03}", static_cast<unsigned char>(c));
    }
  }
  return text + '"';
}

template <class Real, class Bits>
std::string real_literal(Bits bits) {
  const auto real = std::bit_cast<Real>(bits);
  if (!std::isfinite(real)) return fmt::format("{:#x}", bits);
  const std::string text = fmt::format("{}", real);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string number_literal(Type type, std::uint64_t bits) {
  const auto low = static_cast<std::uint32_t>(bits);
  if (type == Type::F32) return real_literal<float>(low);
  if (type == Type::F64) return real_literal<double>(bits);
  if (type == Type::W32) return std::to_string(static_cast<std::int32_t>(low));
  return (type == Type::Ptr ? "#" : "") + std::to_string(static_cast<std::int64_t>(bits));
}

template <class Items, class Show>
std::string join(const Items& items, Show show) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : ", ").append(show(item));
  return text;
}

class Printer {
 public:
  explicit Printer(const Module& module) : module_(module) {}

  std::string print_module() {
    print_section(module_.layouts);
    print_section(module_.imports);
    print_section(module_.globals);
    print_section(module_.data);
    out_ += "overflow " + value(module_.overflow, Type::Ptr) + '\n';
    for (const Function& function : module_.functions) out_ += '\n' + print_function(function);
    return std::move(out_);
  }

  std::string print_function(const Function& function) {
    function_ = &function;
    std::string text = "function " + function.name + '(';
    for (std::size_t i = 0; i < function.param_count; ++i) {
      text += (i == 0 ? "" : ", ") + typed_register(i);
    }
    text += function.results.empty() ? ")\n" : ") -> " + join(function.results, type_name) + '\n';
    for (const Instr& instr : function.code) text += instruction(instr) + '\n';
    return text + "end\n";
  }

 private:
  template <class Item>
  void print_section(const std::vector<Item>& items) {
    for (const Item& item : items) out_ += declaration(item) + '\n';
    if (!items.empty()) out_ += '\n';
  }

  static std::string declaration(const Layout& layout) {
    return fmt::format("{} {}({}){}", layout.is_sequence ? "sequence" : "record", layout.name,
                       join(layout.fields, type_name),
                       layout.tag == 0 ? "" : fmt::format(" tag {}", layout.tag));
  }

  static std::string declaration(const Import& import) {
    const auto show = [](Parameter it) { return it.is_payload ? "payload" : type_name(it.type); };
    std::string text = fmt::format("import {}({})", import.name, join(import.params, show));
    if (import.result != Type::Void) text.append(" -> ").append(type_name(import.result));
    return import.symbol == import.name ? text : text + " = " + string_literal(import.symbol);
  }

  static std::string declaration(const Global& global) {
    return fmt::format("global {}: {}", global.name, type_name(global.type));
  }

  std::string declaration(const Data& data) const {
    const Layout& layout = module_.layouts[data.layout];
    const auto show = [this](const Operand& field) { return value(field, field.type); };
    return fmt::format("data {} = {}({})", data.name, layout.name,
                       layout.is_sequence ? string_literal(data.bytes) : join(data.fields, show));
  }

  std::string register_name(std::size_t index) const {
    const std::string& name = function_->registers[index].name;
    return '%' + (name.empty() ? std::to_string(index) : name);
  }

  std::string typed_register(std::size_t index) const {
    return fmt::format("{}: {}", register_name(index), type_name(function_->registers[index].type));
  }

  std::string value(const Operand& operand, Type context) const {
    if (operand.is_register()) return register_name(operand.value);
    if (operand.kind == Kind::String) return string_literal(module_.strings[operand.value]);
    if (operand.kind == Kind::Data) return '@' + module_.data[operand.value].name;
    if (operand.kind == Kind::Code) return '&' + module_.functions[operand.value].name;
    const std::string text = number_literal(operand.type, operand.value);
    if (context != Type::Void || operand.type == Type::W64 || operand.type == Type::Ptr)
      return text;
    return fmt::format("{}: {}", text, type_name(operand.type));
  }

  std::string name(char letter, std::size_t index) const {
    switch (letter) {
      case 'L':
        return function_->labels[index].empty() ? fmt::format(".{}", index)
                                                : function_->labels[index];
      case 'F': return module_.functions[index].name;
      case 'I': return module_.imports[index].name;
      case 'G': return module_.globals[index].name;
      case 'N': return std::to_string(index);
      default: return module_.layouts[index].name;
    }
  }

  std::string instruction(const Instr& instr) {
    const std::span<const Operand> operands = function_->operands_of(instr);
    if (instr.op == Op::Label) return name('L', operands[0].value) + ':';
    signature_.describe(module_, *function_, instr);
    const Form& form = form_of(instr.op);
    std::string text = "  " + join(function_->results_of(instr), [&](const Operand& result) {
                         return signature_.results[0] == Type::Void ? typed_register(result.value)
                                                                    : register_name(result.value);
                       });
    text.append(instr.result_count == 0 ? "" : " = ").append(form.name);
    for (const Type suffix : {instr.type, instr.to}) {
      if (suffix != Type::Void) text.append(".").append(type_name(suffix));
    }
    std::size_t values = 0;
    for (std::size_t i = 0; i < operands.size(); ++i) {
      text += i == 0 ? " " : ", ";
      text += form.letter(i) == 'v' ? value(operands[i], signature_.values[values++])
                                    : name(form.letter(i), operands[i].value);
    }
    for (const auto [file, line, column, function] : module_.places[instr.place]) {
      text += fmt::format(" at {}:{}:{}", string_literal(module_.source_names[file]), line, column);
      if (function != 0) text += " in " + string_literal(module_.source_names[function]);
    }
    return text;
  }

  const Module& module_;
  const Function* function_ = nullptr;
  Signature signature_;
  std::string out_;
};

}  // namespace

std::string disassemble(const Module& module) { return Printer(module).print_module(); }

std::string disassemble(const Module& module, const Function& function) {
  return Printer(module).print_function(function);
}

}  // namespace simile::bytecode
