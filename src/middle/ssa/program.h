// A whole program in SSA: its functions, and the layouts, constants and globals that they share.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "middle/ssa/ir.h"
#include "middle/ssa/places.h"
#include "support/arena.h"
#include "support/hash.h"
#include "support/store.h"

namespace simile::ssa {

// A record's fields, or those of one element of a sequence. Offsets follow from the fields' widths
// alone, and pointers come first, in their order here. A parent class may have a layout too, for
// the first fields that all its children share.
struct Layout {
  static constexpr std::size_t kMaxFields = UINT16_MAX;  // Instr::field has 16 bits.

  std::span<const Type> fields;
  ClassId object = ClassId::Any;  // A store changes only what a load of the same class reads.
  std::uint16_t tag = 0;
  bool is_sequence = false;
  bool is_mutable = false;

  Type type() const { return Type::pointer(object); }
};

enum class ConstantKind : std::uint8_t {
  Bits,     // A number; with rep Ptr, an immediate.
  Record,   // `fields`, laid out by `layout`. Nonzero `bits` tell apart records that are alike.
  Bytes,    // A sequence without pointers: `bytes`, laid out by `layout`.
  Closure,  // As Op::Closure of `function` and `fields`. Gone once `close` has run.
  Code,     // The address of `function`, as a closure's first field holds it.
};

struct Constant {
  ConstantKind kind;
  Type type = Rep::Ptr;  // `intern` fills it in, but for Bits and a Closure.
  LayoutId layout = kNone<LayoutId>;
  FunctionId function = kNone<FunctionId>;
  std::uint64_t bits = 0;
  std::span<const Value> fields;  // Constants made before this one.
  std::string_view bytes;

  Rep rep() const { return type.rep(); }
};

struct Global {
  std::string_view name;
  Type type;
  std::uint32_t rank = 0;       // Of the initialiser that sets it, once a callee has been guessed.
  Value length = kNone<Value>;  // Of the sequence that it holds, if that is a constant.
};

// A C function. Its parameters and result are those of the instruction that calls it.
struct Import {
  static constexpr std::string_view kIndirect = "*";  // Its first operand is the address to call.

  std::string_view name;
  std::uint64_t payload_arguments = 0;  // Bit i: pass argument i's payload, not its header.
  bool is_pure = false;                 // It changes no ML object, and never collects.
};

class Program {
 public:
  Store<FunctionId, Function, std::deque<Function>> functions;  // Adding one moves no other.
  Store<GlobalId, Global> globals;
  // The function for each kernel and list of parameter types (Type::bits).
  std::map<std::pair<Kernel, std::vector<std::uint32_t>>, FunctionId> kernels;
  Classes classes;
  Places places;
  FunctionId main = kNone<FunctionId>;  // It takes nothing, and neither returns nor raises.
  // More units may follow. Each after the first has no `main`, but is the constant closure `entry`.
  bool is_open = false;
  Value entry = kNone<Value>;
  // The parts of the unit's top level, in the order that they run, each once. Only they set
  // globals.
  std::vector<FunctionId> initialisers;
  Value overflow = kNone<Value>;  // The exception.

  bool changes_rounding = false;
  bool resumes_twice = false;
  bool handles_signals = false;

  // These three intern their argument, copying what it points to. A layout that has too many fields
  // is a LimitError at `position`.
  LayoutId intern(Layout layout, std::uint32_t position = 0);
  ImportId intern(Import import);
  Value intern(Constant constant);
  // The same layout, for the code that fills an object in or changes it.
  LayoutId as_mutable(LayoutId id);

  const Layout& operator[](LayoutId id) const { return layouts_[id]; }
  const Import& operator[](ImportId id) const { return imports_[id]; }
  const Constant& constant(Value value) const { return constants_[constant_index(value)]; }
  std::uint32_t layout_count() const { return layouts_.size(); }
  std::uint32_t import_count() const { return imports_.size(); }
  std::uint32_t constant_count() const { return static_cast<std::uint32_t>(constants_.size()); }
  static Value constant_at(std::size_t index) { return id_at<Value>(index | kConstantBit); }
  static std::uint32_t constant_index(Value value) { return index_of(value) & ~kConstantBit; }

  // `bits` is cut to the width of `rep`.
  Value number(Rep rep, std::uint64_t bits);
  Value boolean(bool truth) { return number(Rep::W8, truth ? 1 : 0); }
  Value address_of(FunctionId code) {
    return intern(Constant{.kind = ConstantKind::Code, .function = code});
  }

  // Stands where a value is needed that nothing will read.
  Value unused(Type type) {
    return type.is_pointer() ? intern(Constant{ConstantKind::Bits, kNoValue})
                             : number(type.rep(), 0);
  }

  Type type_of(const Body& body, Value value) const {
    return is_constant(value) ? constant(value).type : body.instrs[value].type;
  }
  Rep rep_of(const Body& body, Value value) const { return type_of(body, value).rep(); }
  // Whether the instruction gives the same value wherever it runs, among calls that set the mode.
  bool ignores_rounding(Op op) const { return !changes_rounding || !has(op, kRounds); }
  std::string_view keep(std::string_view text) { return arena_.copy_text(text); }

 private:
  Arena arena_;
  Store<LayoutId, Layout> layouts_;
  Store<ImportId, Import> imports_;
  std::vector<Constant> constants_;
  HashIndex<LayoutId> layout_index_;
  HashIndex<ImportId> import_index_;
  HashIndex<Value> constant_index_;
};

}  // namespace simile::ssa
