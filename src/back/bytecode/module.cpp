#include "back/bytecode/module.h"

#include <algorithm>
#include <array>

namespace simile::bytecode {

std::span<const Form> forms() {
#define SIMILE_FORM(id, name, suffix, fixed, repeated) Form{name, Suffix::suffix, fixed, repeated},
  static constexpr std::array kForms{SIMILE_BYTECODE_OPS(SIMILE_FORM)};
#undef SIMILE_FORM
  return kForms;
}

std::string_view type_name(Type type) {
  using enum Type;
  static_assert(
      std::array{Void, W8, W16, W32, W64, F32, F64, Ptr} ==
          std::array{Type{0}, Type{1}, Type{2}, Type{3}, Type{4}, Type{5}, Type{6}, Type{7}},
      "files hold these numbers");
  static constexpr std::array kNames{"void", "w8", "w16", "w32", "w64", "f32", "f64", "ptr"};
  return kNames[static_cast<std::size_t>(type)];
}

bool is_name(std::string_view text) {
  return !text.empty() && text[0] >= 'A' && std::ranges::all_of(text, is_name_character);
}

void Signature::describe(const Module& module, const Function& function, const Instr& instr) {
  using enum Op;
  using enum Type;
  using Types = std::initializer_list<Type>;
  const auto is = [this](Types in, Types out) {
    values = in;
    results = out;
  };
  const auto name = [&](std::size_t i) { return function.operands_of(instr)[i].value; };
  const auto field = [&] { return module.layouts[name(0)].fields[name(1)]; };
  const std::size_t callee_at = is_try(instr.op) ? 1 : 0;
  const Type type = instr.type;
  is({}, {});
  // clang-format off
  switch (instr.op) {
    case Label: case Poll: case Jump: case Unreachable: case Origin: return;
    case Move: case Neg: case Abs: case Sqrt: return is({type}, {type});
    case Add: case Sub: case Mul: case AddChecked: case SubChecked: case MulChecked: case Quot:
    case Rem: case QuotUnsigned: case RemUnsigned: case And: case Or: case Xor: case Div:
      return is({type, type}, {type});
    case AddOverflows: case SubOverflows: case MulOverflows: case Equal: case Less: case LessEqual:
    case Below:
      return is({type, type}, {W8});
    case Shl: case Shr: case Sar: return is({type, Void}, {type});
    case Convert: case Extend: case Bitcast: return is({type}, {instr.to});
    case IsImmediate: return is({Ptr}, {W8});
    case Tag: return is({Ptr}, {W32});
    case New:
      values = module.layouts[name(0)].fields;
      return results.push_back(Ptr);
    case Get: return is({Ptr}, {field()});
    case Set: return is({Ptr, field()}, {});
    case NewSequence: return is({W64}, {Ptr});
    case Length: return is({Ptr}, {W64});
    case GetElement: return is({Ptr, W64}, {field()});
    case SetElement: return is({Ptr, W64, field()}, {});
    case CopyElements: return is({Ptr, W64, Ptr, W64, W64}, {});
    case Peek: return is({Void, W64}, {type});
    case Poke: return is({Void, W64, type}, {});
    case GetGlobal: return is({}, {module.globals[name(0)].type});
    case SetGlobal: return is({module.globals[name(0)].type}, {});
    case Touch: return is({type}, {});
    case Check: return is({W8, Ptr}, {});
    case Call: case TryCall: case TailCall: {
      const Function& callee = module.functions[name(callee_at)];
      for (std::size_t i = 0; i < callee.param_count; ++i) values.push_back(callee.registers[i].type);
      if (instr.op != TailCall) results = callee.results;
      return;
    }
    case Apply: case TryApply: case TailApply:
      values.push_back(Ptr);
      values.resize(instr.operand_count - callee_at, Void);
      return results.resize(instr.op == TailApply ? 0 : instr.result_count, Void);
    case CallC: {
      const Import& import = module.imports[name(0)];
      for (const Parameter param : import.params) values.push_back(param.type);
      return results.resize(import.result == Void ? 0 : 1, import.result);
    }
    case Catch: return is({}, {Ptr});
    case Branch: return is({W8}, {});
    case Switch: return values.resize(instr.operand_count / 2, type);
    case Return: values = function.results; return;
    case Raise: return is({Ptr}, {});
  }
  // clang-format on
}

}  // namespace simile::bytecode
