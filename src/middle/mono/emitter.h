// Writes Lambda: functions and calls, and the code that makes typed values and takes them apart. It
// knows representations, but not Core's terms.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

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
        detects_overflow(core.detects_overflow) {}

  ssa::Program& program;
  Types types;
  const bool detects_overflow;
  Failures failures{};

  // emitter.cpp: functions. Definitions nest; `code` is the innermost one's builder.
  ssa::FunctionId declare(std::string_view name, std::span<const ssa::Type> results);
  void define(ssa::FunctionId function, std::span<const ssa::Type> params,
              const std::function<void(std::span<const Value> params)>& write);
  void abandon_definitions();  // After an exception has left `define`.
  ssa::Builder& code() const { return *code_; }
  ssa::FunctionId function() const { return function_; }
  Leaves call(ssa::FunctionId function, std::span<const Value> operands, Type result);
  Value call_runtime(std::string_view name, ssa::Type result, std::initializer_list<Value> operands,
                     bool is_pure = false);
  // These continue at the label, and give what was passed to it.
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
  Value text_word(Value text, std::size_t index);  // Eight of its bytes, padded with zeros.
  // Of a Transparent or Flagged constructor, once a test has shown that it is the value's.
  Leaves unboxed_argument(const Leaves& value, Type argument, ssa::Guard guard);
  Value is_nullary(Value discriminator, const DatatypeShape& datatype);
  using Tag = std::array<Value, 2>;  // Its fields.
  Value static_tag(const Tag& tag) { return static_cell(types.tag_layout(/*is_new=*/true), tag); }
  Value fresh_tag(const Tag& tag) { return code().make(types.tag_layout(/*is_new=*/true), tag); }
  Value tag_of(Value exception);
  Value constant_exception(Value tag);
  // A constant object with an address of its own, even if another has the same contents.
  Value static_cell(ssa::LayoutId layout, std::span<const Value> contents);

  // Whether any code so far applies one of the datatype's constructors to an argument.
  bool is_constructed(Type datatype) const {
    return index_of(datatype) < is_constructed_.size() && is_constructed_[index_of(datatype)];
  }

 private:
  ssa::Builder* code_ = nullptr;
  ssa::FunctionId function_ = kNone<ssa::FunctionId>;
  std::uint64_t static_cell_count_ = 0;
  std::vector<bool> is_constructed_;  // By Type.
};

}  // namespace simile::mono
