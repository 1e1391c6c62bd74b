// Writes Lambda for operations on typed values. It knows representations, but not Core's terms.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "front/core/prim.h"
#include "middle/mono/import_check.h"
#include "middle/mono/types.h"
#include "middle/ssa/builder.h"

namespace simile::mono {

using ssa::Label;
using ssa::Op;
using ssa::Rep;
using ssa::Value;
using ssa::Values;
using Leaves = Few<Value>;

// The exceptions that matches and primitives raise, as constants.
struct Failures {
  Value match, bind, overflow, div, subscript, size;
};

class Emitter {
 public:
  Emitter(const core::Program& core, const Symbols& symbols, ssa::Program& ssa_program)
      : program(ssa_program),
        types(core, symbols, ssa_program),
        detects_overflow(core.detects_overflow),
        bool_name_(core.builtins.bool_name) {}

  ssa::Program& program;
  Types types;
  const bool detects_overflow;
  Failures failures{};
  bool sets_rounding_mode = false;
  bool handles_signals = false;
  ImportCheck check_import = nullptr;

  // emitter.cpp: functions. Definitions nest; `code` is the innermost one's builder.
  ssa::FunctionId declare(std::string_view name, std::span<const ssa::Type> results);
  void define(ssa::FunctionId function, std::span<const ssa::Type> params,
              const std::function<void(std::span<const Value> params)>& write);
  void abandon_definitions();  // After an exception has left `define`.
  ssa::Builder& code() const { return *code_; }
  ssa::FunctionId function() const { return function_; }
  Leaves call(ssa::FunctionId function, std::span<const Value> operands, Type result);
  Leaves join(Label label, Type type);
  Value join(Label label, ssa::Type type);

  // The value of whichever of two pieces of code the condition picks.
  template <class IfTrue, class IfFalse>
  Value choose(Value condition, ssa::Type type, IfTrue if_true, IfFalse if_false) {
    const Label yes = code().new_label();
    const Label no = code().new_label();
    const Label done = code().new_label();
    code().branch(condition, yes, no);
    if (code().begin(yes)) code().jump(done, Leaves(if_true()));
    if (code().begin(no)) code().jump(done, Leaves(if_false()));
    return join(done, type);
  }

  // data.cpp
  Value number(Rep rep, std::uint64_t bits) { return program.number(rep, bits); }
  Value literal(std::string_view text, Type type);
  Value bytes(std::string_view contents, Rep element = Rep::W8);
  Leaves assemble(Type type, std::span<const Value> fields);
  void spread(const Leaves& value, Type type, Values& fields);
  Leaves component(const Leaves& record, Type type, std::size_t position);
  Leaves read_fields(Value object, ssa::LayoutId layout, std::size_t first, std::size_t count);
  // `operands` are the argument's fields for a Boxed constructor, and otherwise its leaves.
  Leaves construct(Type datatype, const ConRep& con, std::span<const Value> operands);
  Value vector(Type type, std::span<const Leaves> elements);
  Leaves element(Value sequence, Type type, Value index);
  // Of a datatype that has several constructors with arguments, once it is known to be one of them.
  Value constructor_tag(Value value, Type datatype, ssa::Guard is_object);
  Value length(Value sequence) { return code().emit(Op::Length, Rep::W64, {sequence}); }
  // Of a Transparent or Flagged constructor, once a test has shown that it is the value's.
  Leaves unboxed_argument(const Leaves& value, Type argument, ssa::Guard guard);
  Value is_nullary(Value discriminator, const DatatypeShape& datatype);
  using Tag = std::array<Value, 2>;  // Its fields.
  Value static_tag(const Tag& tag) { return static_cell(types.tag_layout(/*is_new=*/true), tag); }
  Value fresh_tag(const Tag& tag) { return code().make(types.tag_layout(/*is_new=*/true), tag); }
  Value tag_of(Value exception);
  Value constant_exception(Value tag);

  // primitives.cpp: `operands` are the fields of the argument, or its leaves if it is no tuple.
  Leaves primitive(Prim prim, Type type, std::span<const Value> operands);
  Leaves call_import(std::string_view name, Type type, std::span<const Value> fields);
  Value call_runtime(std::string_view name, ssa::Type result, std::initializer_list<Value> operands,
                     bool is_pure = false);
  void define_resumption_test();

  // exports.cpp
  void declare_export(std::string_view name, Type function);

  // equality.cpp
  Value equal(const Leaves& left, const Leaves& right, Type type);
  Value text_word(Value text, std::size_t index);
  void define_equalities();
  void complete_late_equalities();

 private:
  struct Equality {
    Type type;
    ssa::FunctionId function;
  };
  // At a type that has no objects yet. A later unit that makes some puts a closure in the cell.
  struct LateEquality {
    Type type;
    Value cell;
    ssa::Type closure;
  };

  Value static_cell(ssa::LayoutId layout, std::span<const Value> contents);
  bool is_bool(Type type);
  Value from_c_bool(Value value);
  bool has_contents(Type type);  // C gets their address.
  Rep rep_in_c(Type type);
  std::vector<Type> c_parameters(Type argument);
  Value from_bits(Value bits, ssa::Type pointer);
  Value from_c(Value value, Type type);
  Leaves read_arguments(Value slots, Type argument);
  void write_result(Value slots, Value result, Type type);
  Leaves memory_primitive(Prim prim, Type from, Type to, std::span<const Value> operands);
  Leaves can_resume_twice(Type boolean);
  Leaves cast(std::span<const Value> operands, Type to);
  Value compare(Prim prim, Type type, Value left, Value right);
  Value arithmetic(Prim prim, Type from, Type to, std::span<const Value> operands);

  Value equal_parts(const Leaves& left, const Leaves& right, Type type);
  Value equal_unboxed(const Leaves& left, const Leaves& right, Type type);
  Value equal_to_text(Value text, Value constant);
  ssa::FunctionId equality_function(Type type);
  void return_equal(const Leaves& left, const Leaves& right, Type type, Label differ);
  void return_equal_fields(std::span<const Value> left, std::span<const Value> right, Type type,
                           Label differ);
  void write_datatype_equality(Value left, Value right, Type type, Label differ);
  void write_vector_equality(Value left, Value right, Type type, Label differ);
  void write_late_equality(std::span<const Value> sides, Type type, Label differ);
  void define_equality(Equality equality, bool is_populated);
  bool is_constructed(Type type) const;

  core::TyNameId bool_name_;
  ssa::Builder* code_ = nullptr;
  ssa::FunctionId function_ = kNone<ssa::FunctionId>;
  ssa::FunctionId resumption_test_ = kNone<ssa::FunctionId>;
  std::uint64_t static_cell_count_ = 0;
  std::unordered_map<Type, ssa::FunctionId> equalities_;
  std::vector<Equality> undefined_equalities_;
  std::vector<LateEquality> late_equalities_;
  std::vector<bool> is_constructed_;  // By Type: whether the program can make an object of it.
};

}  // namespace simile::mono
