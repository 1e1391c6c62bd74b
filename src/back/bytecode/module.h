// A program in bytecode, as docs/bytecode.md defines it. The numbers of the types, opcodes and
// kinds of operand are stored in files: add to the end of each list, and never reorder one.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace simile::bytecode {

enum class Type : std::uint8_t { Void, W8, W16, W32, W64, F32, F64, Ptr };

constexpr unsigned bits_of(Type type) {
  constexpr std::array kBits{0U, 8U, 16U, 32U, 64U, 32U, 64U, 64U};
  return kBits[static_cast<std::size_t>(type)];
}
constexpr bool is_real(Type type) { return type == Type::F32 || type == Type::F64; }
constexpr bool is_integer(Type type) { return type >= Type::W8 && type <= Type::W64; }
constexpr std::uint64_t mask_of(Type type) {
  return bits_of(type) == 64 ? UINT64_MAX : (std::uint64_t{1} << bits_of(type)) - 1;
}

// The types that may follow an instruction's name.
enum class Suffix : std::uint8_t {
  None,
  Any,
  Integer,
  Wide,    // w32, w64
  Number,  // w32, w64, f32, f64
  Real,
  Scalar,  // All but ptr.
  Key,     // All but the reals.
  Two,     // Two types, which a conversion goes from and to.
};

// X(enumerator, name, suffix, operands, operands that may then repeat). The letters of operands:
// v a value, L a label, F a function, I an import, G a global, R a record's layout, S a sequence's
// layout, N the number of a field.
// clang-format off
#define SIMILE_BYTECODE_OPS(X)                            \
  X(Label, "label", None, "L", "")                        \
  X(Move, "move", Any, "v", "")                           \
  X(Add, "add", Number, "vv", "")                         \
  X(Sub, "sub", Number, "vv", "")                         \
  X(Mul, "mul", Number, "vv", "")                         \
  X(AddChecked, "add_checked", Wide, "vv", "")            \
  X(SubChecked, "sub_checked", Wide, "vv", "")            \
  X(MulChecked, "mul_checked", Wide, "vv", "")            \
  X(AddOverflows, "add_overflows", Wide, "vv", "")        \
  X(SubOverflows, "sub_overflows", Wide, "vv", "")        \
  X(MulOverflows, "mul_overflows", Wide, "vv", "")        \
  X(Quot, "quot", Wide, "vv", "")                         \
  X(Rem, "rem", Wide, "vv", "")                           \
  X(QuotUnsigned, "quot_unsigned", Wide, "vv", "")        \
  X(RemUnsigned, "rem_unsigned", Wide, "vv", "")          \
  X(And, "and", Integer, "vv", "")                        \
  X(Or, "or", Integer, "vv", "")                          \
  X(Xor, "xor", Integer, "vv", "")                        \
  X(Shl, "shl", Wide, "vv", "")                           \
  X(Shr, "shr", Wide, "vv", "")                           \
  X(Sar, "sar", Wide, "vv", "")                           \
  X(Div, "div", Real, "vv", "")                           \
  X(Neg, "neg", Real, "v", "")                            \
  X(Abs, "abs", Real, "v", "")                            \
  X(Sqrt, "sqrt", Real, "v", "")                          \
  X(Equal, "equal", Any, "vv", "")                        \
  X(Less, "less", Number, "vv", "")                       \
  X(LessEqual, "less_equal", Number, "vv", "")            \
  X(Below, "below", Integer, "vv", "")                    \
  X(Convert, "convert", Two, "v", "")                     \
  X(Extend, "extend", Two, "v", "")                       \
  X(Bitcast, "bitcast", Two, "v", "")                     \
  X(IsImmediate, "is_immediate", None, "v", "")           \
  X(Tag, "tag", None, "v", "")                            \
  X(New, "new", None, "R", "v")                           \
  X(Get, "get", None, "RNv", "")                          \
  X(Set, "set", None, "RNvv", "")                         \
  X(NewSequence, "new_sequence", None, "Sv", "")          \
  X(Length, "length", None, "v", "")                      \
  X(GetElement, "get_element", None, "SNvv", "")          \
  X(SetElement, "set_element", None, "SNvvv", "")         \
  X(CopyElements, "copy_elements", None, "Svvvvv", "")    \
  X(Peek, "peek", Scalar, "vv", "")                       \
  X(Poke, "poke", Scalar, "vvv", "")                      \
  X(GetGlobal, "get_global", None, "G", "")               \
  X(SetGlobal, "set_global", None, "Gv", "")              \
  X(Touch, "touch", Any, "v", "")                         \
  X(Poll, "poll", None, "", "")                           \
  X(Check, "check", None, "vv", "")                       \
  X(Call, "call", None, "F", "v")                         \
  X(Apply, "apply", None, "v", "v")                       \
  X(CallC, "call_c", None, "I", "v")                      \
  X(TryCall, "try_call", None, "LF", "v")                 \
  X(TryApply, "try_apply", None, "Lv", "v")               \
  X(Catch, "catch", None, "", "")                         \
  X(Jump, "jump", None, "L", "")                          \
  X(Branch, "branch", None, "vLL", "")                    \
  X(Switch, "switch", Key, "vL", "vL")                    \
  X(Return, "return", None, "", "v")                      \
  X(Raise, "raise", None, "v", "")                        \
  X(TailCall, "tail_call", None, "F", "v")                \
  X(TailApply, "tail_apply", None, "v", "v")              \
  X(Unreachable, "unreachable", None, "", "")             \
  X(Origin, "origin", None, "", "")
// clang-format on

enum class Op : std::uint8_t {
#define SIMILE_ENUMERATOR(id, name, suffix, fixed, repeated) id,
  SIMILE_BYTECODE_OPS(SIMILE_ENUMERATOR)
#undef SIMILE_ENUMERATOR
};

struct Form {
  std::string_view name;
  Suffix suffix;
  std::string_view fixed;
  std::string_view repeated;

  // The letter of operand `i`, or 0 if there can be none.
  char letter(std::size_t i) const {
    if (i < fixed.size()) return fixed[i];
    return repeated.empty() ? '\0' : repeated[(i - fixed.size()) % repeated.size()];
  }
};

std::span<const Form> forms();  // By opcode.
inline const Form& form_of(Op op) { return forms()[static_cast<std::size_t>(op)]; }
std::string_view type_name(Type type);

// Whether control never goes on to the next instruction.
constexpr bool ends_block(Op op) {
  using enum Op;
  return op == Jump || op == Branch || op == Switch || op == Return || op == Raise ||
         op == TailCall || op == TailApply || op == Unreachable;
}
constexpr bool is_try(Op op) { return op == Op::TryCall || op == Op::TryApply; }
constexpr bool is_checked(Op op) {
  return op == Op::AddChecked || op == Op::SubChecked || op == Op::MulChecked;
}
constexpr bool can_raise(Op op) {
  return is_checked(op) || is_try(op) || op == Op::Check || op == Op::Call || op == Op::Apply ||
         op == Op::Origin;
}
constexpr bool can_have_place(Op op) {
  return can_raise(op) || op == Op::New || op == Op::NewSequence || op == Op::Poll ||
         op == Op::CallC;
}

enum class Kind : std::uint8_t {
  Register,
  Number,  // The operand holds its bits. With type ptr, it is an immediate.
  String,  // One of Module::strings.
  Data,
  Code,  // A function, as a closure's first field holds it.
  Name,  // What the instruction's form says: a label, a layout, a field's number and so on.
};

struct Operand {
  Kind kind = Kind::Name;
  Type type = Type::Void;  // Void for a Name.
  std::uint64_t value = 0;

  bool is_register() const { return kind == Kind::Register; }
};

// A position in the source, for backtraces. The names are indices into Module::source_names.
struct Position {
  std::uint32_t file = 0;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::uint32_t function = 0;  // Its name is empty at the top level.

  auto operator<=>(const Position&) const = default;
};

// Where an instruction was written, and then each call that was inlined on the way to it.
using Place = std::vector<Position>;
inline constexpr std::size_t kMaxPositions = 64;

struct Instr {
  Op op;
  Type type = Type::Void;
  Type to = Type::Void;
  std::uint32_t first = 0;  // Where its operands, and then its results, start in Function::pool.
  std::uint32_t operand_count = 0;
  std::uint32_t result_count = 0;
  std::uint32_t place = 0;  // An index into Module::places.
};

// Registers are numbered in the order of their first assignment in the code, parameters first, and
// labels in the order in which they stand. The name of either may be empty.
struct Register {
  Type type;
  std::string name;
};

struct Function {
  std::string name;
  std::uint32_t param_count = 0;
  std::vector<Type> results;
  std::vector<Register> registers;
  std::vector<std::string> labels;
  std::vector<Instr> code;
  std::vector<Operand> pool;

  std::span<const Operand> operands_of(const Instr& instr) const {
    return {pool.data() + instr.first, instr.operand_count};
  }
  std::span<const Operand> results_of(const Instr& instr) const {
    return {pool.data() + instr.first + instr.operand_count, instr.result_count};
  }
};

struct Layout {
  std::string name;
  bool is_sequence = false;
  std::uint16_t tag = 0;
  std::vector<Type> fields;
};

struct Parameter {
  Type type;
  bool is_payload = false;  // C gets the address of the object's contents.
};

struct Import {
  static constexpr std::string_view kIndirect = "*";  // Its first argument is the address to call.

  std::string name;
  std::string symbol;
  std::vector<Parameter> params;
  Type result = Type::Void;
};

struct Global {
  std::string name;
  Type type;
};

// An immutable object: a record of constants, or a sequence without pointers.
struct Data {
  std::string name;
  std::uint32_t layout = 0;
  std::vector<Operand> fields;
  std::string bytes;
};

inline constexpr std::string_view kEntryName = "main";

// Items that are each kept once. The first is the empty one.
template <class Item>
class Distinct {
 public:
  Distinct() { add({}); }

  std::uint32_t add(Item item) {
    const auto [known, is_new] = indices_.try_emplace(item, items_.size());
    if (is_new) items_.push_back(std::move(item));
    return known->second;
  }
  const Item& operator[](std::size_t index) const { return items_[index]; }
  std::span<const Item> all() const { return items_; }

 private:
  std::vector<Item> items_;
  std::map<Item, std::uint32_t> indices_;
};

struct Module {
  std::vector<Layout> layouts;
  std::vector<Import> imports;
  std::vector<Global> globals;
  std::vector<Data> data;
  std::vector<Function> functions;
  Operand overflow{Kind::Number, Type::Ptr, 0};  // What checked arithmetic raises.
  std::vector<std::string> strings;              // A file stores each at its use.
  Distinct<std::string> source_names;  // Of files and functions, each stored at its first use.
  Distinct<Place> places;              // A file stores each at its use.

  Operand add_string(std::string text) {
    strings.push_back(std::move(text));
    return {Kind::String, Type::Ptr, strings.size() - 1};
  }
};

// The types that an instruction takes and gives. Operands of Kind::Name are left out, and Void
// means that several types are allowed.
struct Signature {
  std::vector<Type> values;
  std::vector<Type> results;

  // The instruction's names must be valid. Of its other operands and results, only counts matter.
  void describe(const Module& module, const Function& function, const Instr& instr);
};

constexpr bool is_name_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
         c == '.' || c == '\'';
}
// Whether the text is made of name characters, and starts with a letter or an underscore.
bool is_name(std::string_view text);

// Why bytecode is refused.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace simile::bytecode
