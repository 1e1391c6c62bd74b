#include "back/bytecode/verify.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "abi/object.h"
#include "back/bytecode/liveness.h"
#include "support/diagnostic.h"

namespace simile::bytecode {
namespace {

using enum Type;

constexpr std::size_t kMaxElementFields = 2047;

bool is_wide(Type type) { return type == W32 || type == W64; }

bool is_conversion(Op op, Type from, Type to) {
  if (from == Void || to == Void) return false;
  if (op == Op::Bitcast) return bits_of(from) == bits_of(to);
  if (op == Op::Extend) return is_integer(from) && is_wide(to) && from < to;
  const auto is_number = [](Type type) { return type == W64 || is_real(type); };
  return (is_integer(from) && is_integer(to)) || (is_number(from) && is_number(to));
}

bool has_valid_suffix(const Instr& instr) {
  const Type type = instr.type;
  switch (form_of(instr.op).suffix) {
    case Suffix::None: return type == Void;
    case Suffix::Any: return type != Void;
    case Suffix::Integer: return is_integer(type);
    case Suffix::Wide: return is_wide(type);
    case Suffix::Number: return is_wide(type) || is_real(type);
    case Suffix::Real: return is_real(type);
    case Suffix::Scalar: return is_integer(type) || is_real(type);
    case Suffix::Key: return is_integer(type) || type == Ptr;
    case Suffix::Two: return is_conversion(instr.op, type, instr.to);
  }
  return false;
}

// A sequence's elements are padded to a multiple of their widest field.
std::size_t element_bytes(const Layout& layout) {
  std::size_t bytes = 0;
  std::size_t widest = 1;
  for (const Type field : layout.fields) {
    bytes += bits_of(field) / 8;
    widest = std::max<std::size_t>(widest, bits_of(field) / 8);
  }
  return (bytes + widest - 1) / widest * widest;
}

class Verifier {
 public:
  explicit Verifier(const Module& module) : module_(module) {}

  // Throws Fault.
  void run() {
    check_each(Section::Layouts, module_.layouts, &Verifier::check_layout);
    check_each(Section::Imports, module_.imports, &Verifier::check_import);
    check_each(Section::Globals, module_.globals, &Verifier::check_global);
    check_each(Section::Data, module_.data, &Verifier::check_data);
    check_each(Section::Functions, module_.functions, &Verifier::check_header);
    check_each(Section::Functions, module_.functions, &Verifier::check_body);
    place_ = {};
    check_constant(module_.overflow, Ptr);
    require(std::ranges::count(module_.functions, kEntryName, &Function::name) == 1,
            "there is no function `main`");
  }

 private:
  [[noreturn]] void fail(std::string message) {
    place_.message = std::move(message);
    throw Fault(place_);
  }
  void require(bool holds, const char* message) {
    if (!holds) fail(message);
  }

  template <class Item>
  void check_each(Section section, const std::vector<Item>& items,
                  void (Verifier::*check)(const Item&)) {
    std::unordered_set<std::string_view> names;
    for (std::size_t i = 0; i < items.size(); ++i) {
      place_ = {.section = section, .item = i};
      check_name(items[i].name, names);
      (this->*check)(items[i]);
    }
  }

  void check_name(std::string_view name, std::unordered_set<std::string_view>& taken) {
    require(is_name(name), "a name is malformed");
    if (!taken.insert(name).second) fail(quote(name) + " is defined twice");
  }

  void check_types(const std::vector<Type>& types, std::size_t limit) {
    if (types.size() > limit) fail(fmt::format("there are more than {} types in a list", limit));
    require(std::ranges::count(types, Void) == 0, "a type is missing");
  }

  void check_layout(const Layout& layout) {
    check_types(layout.fields, layout.is_sequence ? kMaxElementFields : kMaxValues);
    require(!layout.is_sequence || layout.tag == 0, "a sequence has no tag");
  }

  void check_import(const Import& import) {
    require(!import.symbol.empty() && import.symbol.find('\0') == std::string::npos,
            "the name of a C function is malformed");
    require(import.symbol != Import::kIndirect ||
                (!import.params.empty() && import.params[0].type == W64),
            "the first parameter must be the address to call");
    require(import.params.size() <= kMaxValues, "there are too many parameters");
    for (const Parameter param : import.params) {
      require(param.is_payload ? param.type == Ptr : param.type != Void,
              "a parameter is malformed");
    }
  }

  void check_global(const Global& global) { require(global.type != Void, "a type is missing"); }

  void check_data(const Data& data) {
    require(data.layout < module_.layouts.size(), "there is no such layout");
    const Layout& layout = module_.layouts[data.layout];
    if (layout.is_sequence) {
      require(data.fields.empty(), "a constant sequence is given as one string");
      if (data.bytes.empty()) return;
      require(std::ranges::count(layout.fields, Ptr) == 0, "a constant sequence holds no pointers");
      const std::size_t size = element_bytes(layout);
      require(size != 0 && data.bytes.size() % size == 0, "the bytes are not whole elements");
      return;
    }
    require(data.bytes.empty(), "a record has fields, not bytes");
    check_count("field", layout.fields.size(), data.fields.size());
    for (std::size_t i = 0; i < data.fields.size(); ++i) {
      check_constant(data.fields[i], layout.fields[i]);
    }
  }

  void check_count(std::string_view what, std::size_t wanted, std::size_t given) {
    if (wanted == given) return;
    fail(fmt::format("expected {} {}{}, found {}", wanted, what, wanted == 1 ? "" : "s", given));
  }

  void check_type(const Operand& value, Type wanted) {
    if (wanted == Void || value.type == wanted) return;
    fail(fmt::format("expected a value of type {}, found one of type {}", type_name(wanted),
                     type_name(value.type)));
  }

  void check_constant(const Operand& constant, Type wanted) {
    const std::uint64_t value = constant.value;
    switch (constant.kind) {
      case Kind::Number:
        require(constant.type != Void && value <= mask_of(constant.type), "a number is malformed");
        require(constant.type != Ptr || value < abi::kImmediateLimit || value % 2 == 1,
                "an immediate must be odd or below 1048576");
        break;
      case Kind::String: require(value < module_.strings.size(), "there is no such string"); break;
      case Kind::Data: require(value < module_.data.size(), "there is no such data"); break;
      case Kind::Code:
        require(value < module_.functions.size(), "there is no such function");
        break;
      case Kind::Register:
      case Kind::Name: fail("expected a constant");
    }
    check_type(constant, wanted);
  }

  void check_header(const Function& function) {
    require(function.param_count <= std::min(function.registers.size(), kMaxValues),
            "there are too many parameters");
    check_types(function.results, kMaxValues);
    require(function.name != kEntryName || (function.param_count == 0 && function.results.empty()),
            "`main` has no parameters and no results");
    std::unordered_set<std::string_view> names;
    for (const Register& reg : function.registers) {
      require(reg.type != Void, "a type is missing");
      if (!reg.name.empty()) check_name(reg.name, names);
    }
    names.clear();
    for (const std::string& label : function.labels) {
      if (!label.empty()) check_name(label, names);
    }
  }

  void check_body(const Function& function) {
    function_ = &function;
    require(function.code.size() <= kMaxInstructions, "the function is too long");
    assigned_ = function.param_count;
    is_handler_.clear();
    for (std::size_t i = 0; i < function.code.size(); ++i) {
      place_.instr = i;
      check_instr(function.code[i]);
      check_position(i);
    }
    require(!function.code.empty() && ends_block(function.code.back().op),
            "control runs off the end of the function");
    require(assigned_ == function.registers.size(), "a register is never assigned");
    require(is_handler_.size() == function.labels.size(), "a label stands nowhere");
    check_targets();
    check_initialisation();
  }

  void check_instr(const Instr& instr) {
    const Form& form = form_of(instr.op);
    if (!has_valid_suffix(instr)) fail(quote(form.name) + " does not exist at this type");
    const std::span<const Operand> operands = function_->operands_of(instr);
    if (operands.size() < form.fixed.size() || form.repeated.empty()) {
      check_count("operand", form.fixed.size(), operands.size());
    }
    require(instr.op != Op::Switch || operands.size() % 2 == 0, "a case has no label");
    require(instr.op == Op::Switch ||
                std::max(instr.operand_count, instr.result_count) <= kMaxValues + 1,
            "there are too many operands");
    values_.clear();
    for (std::size_t i = 0; i < operands.size(); ++i) {
      if (form.letter(i) == 'v') {
        values_.push_back(operands[i]);
      } else {
        require(operands[i].kind == Kind::Name && names_something(form.letter(i), operands, i),
                form.letter(i) == 'N' ? "there is no such field" : "a name is of the wrong kind");
      }
    }
    signature_.describe(module_, *function_, instr);
    check_count("value", signature_.values.size(), values_.size());
    for (std::size_t i = 0; i < values_.size(); ++i) check_value(values_[i], signature_.values[i]);
    check_special_operands(instr);
    check_results(instr);
  }

  bool names_something(char letter, std::span<const Operand> operands, std::size_t i) const {
    const std::uint64_t index = operands[i].value;
    switch (letter) {
      case 'L': return index < function_->labels.size();
      case 'F': return index < module_.functions.size();
      case 'I': return index < module_.imports.size();
      case 'G': return index < module_.globals.size();
      case 'N': return index < module_.layouts[operands[0].value].fields.size();
      default:
        return index < module_.layouts.size() &&
               module_.layouts[index].is_sequence == (letter == 'S');
    }
  }

  void check_value(const Operand& value, Type wanted) {
    if (!value.is_register()) return check_constant(value, wanted);
    require(value.value < assigned_, "a register is read above its first assignment");
    check_type(value, wanted);
  }

  void check_special_operands(const Instr& instr) {
    const Op op = instr.op;
    if (op == Op::Shl || op == Op::Shr || op == Op::Sar) {
      require(is_integer(values_[1].type), "the count of a shift is an integer");
    } else if (op == Op::Peek || op == Op::Poke) {
      require(values_[0].type == Ptr || values_[0].type == W64, "the base is a ptr or a w64");
    } else if (op == Op::Check) {
      check_constant(values_[1], Ptr);
    } else if (op == Op::Switch) {
      std::unordered_set<std::uint64_t> cases;
      for (const Operand& value : std::span(values_).subspan(1)) {
        require(value.kind == Kind::Number, "a case is a number or an immediate");
        require(cases.insert(value.value).second, "a case is repeated");
      }
    } else if (op == Op::TailCall) {
      const Function& callee = module_.functions[function_->operands_of(instr)[0].value];
      require(callee.results == function_->results, "a tail call must have the function's results");
    }
  }

  void check_results(const Instr& instr) {
    const std::span<const Operand> results = function_->results_of(instr);
    check_count("result", signature_.results.size(), results.size());
    for (std::size_t i = 0; i < results.size(); ++i) {
      require(results[i].is_register() && results[i].value <= assigned_,
              "registers are not numbered in the order of their first assignment");
      if (results[i].value == assigned_) ++assigned_;
      check_type(results[i], signature_.results[i]);
    }
  }

  void check_position(std::size_t i) {
    const std::vector<Instr>& code = function_->code;
    if (code[i].op == Op::Label) {
      require(function_->operands_of(code[i])[0].value == is_handler_.size(),
              "labels are not numbered in the order in which they stand");
      is_handler_.push_back(false);
    } else if (code[i].op == Op::Catch) {
      require(i >= 2 && code[i - 1].op == Op::Label && ends_block(code[i - 2].op),
              "`catch` must follow a label that control cannot run into");
      is_handler_.back() = true;
    }
  }

  void check_targets() {
    for (std::size_t i = 0; i < function_->code.size(); ++i) {
      place_.instr = i;
      const Instr& instr = function_->code[i];
      if (!ends_block(instr.op) && !is_try(instr.op)) continue;
      const std::span<const Operand> operands = function_->operands_of(instr);
      for (std::size_t k = 0; k < operands.size(); ++k) {
        if (form_of(instr.op).letter(k) != 'L') continue;
        require(is_handler_[operands[k].value] == is_try(instr.op),
                is_try(instr.op) ? "a handler must start with `catch`"
                                 : "only a raise reaches a handler");
      }
    }
  }

  void check_initialisation() {
    place_.instr.reset();
    const Liveness liveness = analyse_liveness(*function_);
    for (std::size_t i = function_->param_count; i < liveness.lifetimes.size(); ++i) {
      if (liveness.lifetimes[i].front().from != kEntry) continue;
      const std::string& name = function_->registers[i].name;
      fail(quote("%" + (name.empty() ? std::to_string(i) : name)) +
           " may be read before it is assigned");
    }
  }

  const Module& module_;
  Fault place_;
  const Function* function_ = nullptr;
  std::size_t assigned_ = 0;  // How many registers the code so far has assigned.
  std::vector<bool> is_handler_;
  Signature signature_;
  std::vector<Operand> values_;
};

}  // namespace

std::optional<Fault> find_fault(const Module& module) {
  try {
    Verifier(module).run();
  } catch (const Fault& fault) {
    return fault;
  }
  return std::nullopt;
}

void verify(const Module& module) {
  const std::optional<Fault> fault = find_fault(module);
  if (!fault) return;
  std::string message = "the verifier refuses it: " + fault->message;
  if (fault->section == Section::Functions && is_name(module.functions[fault->item].name)) {
    message += ", in function " + quote(module.functions[fault->item].name);
  }
  if (fault->instr) message += fmt::format(" at instruction {}", *fault->instr);
  throw Error(message);
}

}  // namespace simile::bytecode
