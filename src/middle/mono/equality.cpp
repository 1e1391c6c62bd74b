// SML's `=`, generated for each type that it is used at.
#include <algorithm>
#include <array>
#include <cstring>

#include "middle/mono/emitter.h"
#include "middle/mono/intinf.h"

namespace simile::mono {
namespace {

using core::TyNameKind;

constexpr std::array kTruth{ssa::Type(Rep::W8)};
constexpr std::size_t kWordBytes = 8;
constexpr std::size_t kInlineTextBytes = 2 * kWordBytes;
// Past this many instances, a datatype is suspected of not being regular.
constexpr unsigned kEagerInstances = 32;

bool is_immediate_constant(const ssa::Program& program, Value value) {
  return is_constant(value) && program.constant(value).kind == ssa::ConstantKind::Bits;
}

}  // namespace

// Sequences are padded with zeros, so they compare a word at a time.
Value Emitter::text_word(Value text, std::size_t index) {
  if (!is_constant(text) || program.constant(text).kind != ssa::ConstantKind::Bytes) {
    return code().emit(Op::Peek, Rep::W64, {text, number(Rep::W64, index * kWordBytes)});
  }
  const std::string_view all = program.constant(text).bytes;
  const std::string_view part = all.substr(std::min(all.size(), index * kWordBytes), kWordBytes);
  std::uint64_t word = 0;
  std::ranges::copy(part, reinterpret_cast<char*>(&word));
  return number(Rep::W64, word);
}

Value Emitter::equal_to_text(Value text, Value constant) {
  const Label differ = code().new_label();
  const Label done = code().new_label();
  const Value size = length(text);
  Value same = code().test(Op::Equal, size, length(constant));
  for (std::size_t i = 0; i * kWordBytes < program.constant(constant).bytes.size(); ++i) {
    code().require(same, differ);
    const Value word = text_word(text, i);
    same = code().test(Op::Equal, word, text_word(constant, i));
  }
  code().jump(done, Leaves(same));
  if (code().begin(differ)) code().jump(done, Leaves(program.boolean(false)));
  return join(done, Rep::W8);
}

Value Emitter::equal_parts(const Leaves& left, const Leaves& right, Type type) {
  const Label differ = code().new_label();
  const Label done = code().new_label();
  Value same = program.boolean(true);
  for (std::size_t i = 0; i < types.operand_count(type); ++i) {
    if (types.leaves(types.operand(type, i)).size() == 0) continue;
    code().require(same, differ);
    same = equal(component(left, type, i), component(right, type, i), types.operand(type, i));
  }
  code().jump(done, Leaves(same));
  if (code().begin(differ)) code().jump(done, Leaves(program.boolean(false)));
  return join(done, Rep::W8);
}

Value Emitter::equal_unboxed(const Leaves& left, const Leaves& right, Type type) {
  const DatatypeShape& datatype = types.shape(types[type].name);
  const Type argument = types.sole_unary(type).argument;
  const std::size_t at = types.representation(type).discriminator;
  const Value is_left_nullary = is_nullary(left[at], datatype);
  const auto same_constructor = [&] { return code().test(Op::Equal, left[at], right[at]); };
  return choose(is_left_nullary, Rep::W8, same_constructor, [&] {
    const Value is_right_nullary = is_nullary(right[at], datatype);
    const auto same_argument = [&] {
      const Leaves inner = unboxed_argument(left, argument, {is_left_nullary, 0});
      return equal(inner, unboxed_argument(right, argument, {is_right_nullary, 0}), argument);
    };
    return choose(
        is_right_nullary, Rep::W8, [&] { return program.boolean(false); }, same_argument);
  });
}

Value Emitter::equal(const Leaves& left, const Leaves& right, Type type) {
  const auto by_function = [&] {
    Values results;
    code().call(equality_function(type), std::array{left[0], right[0]}, kTruth, results);
    return results[0];
  };
  if (types.is_record(type)) {
    return types.representation(type).is_boxed ? by_function() : equal_parts(left, right, type);
  }
  if (types.is(type, TyNameKind::Real)) return code().test(Op::RealEqual, left[0], right[0]);
  if (types.is(type, TyNameKind::IntInf)) return IntInfs(*this).equal(left[0], right[0]);
  if (types.is(type, TyNameKind::Vector)) {
    const auto is_short = [&](Value text) {
      return is_constant(text) && program.constant(text).kind == ssa::ConstantKind::Bytes &&
             program.constant(text).bytes.size() <= kInlineTextBytes;
    };
    if (is_short(right[0])) return equal_to_text(left[0], right[0]);
    return is_short(left[0]) ? equal_to_text(right[0], left[0]) : by_function();
  }
  if (types.is(type, TyNameKind::Datatype)) {
    const DatatypeShape& datatype = types.shape(types[type].name);
    if (datatype.is_erased) {
      return equal(left, right, types.sole_unary(type).argument);
    }
    if (datatype.may_be_unboxed && types.sole_unary(type).kind != ConKind::Boxed)
      return equal_unboxed(left, right, type);
    const bool may_be_alike =
        !is_immediate_constant(program, left[0]) && !is_immediate_constant(program, right[0]);
    if (datatype.unary > 0 && may_be_alike) return by_function();
  }
  return code().test(Op::Equal, left[0], right[0]);
}

ssa::FunctionId Emitter::equality_function(Type type) {
  const auto [entry, is_new] = equalities_.try_emplace(type);
  if (is_new) {
    entry->second = declare("equal", kTruth);
    undefined_equalities_.push_back({type, entry->second});
  }
  return entry->second;
}

// The last comparison is a tail call, so that lists compare in a loop.
void Emitter::return_equal(const Leaves& left, const Leaves& right, Type type, Label differ) {
  if (types.is_record(type) && !types.representation(type).is_boxed) {
    return return_equal_fields(left, right, type, differ);
  }
  if (types.is(type, TyNameKind::Datatype)) {
    const DatatypeShape& datatype = types.shape(types[type].name);
    if (datatype.is_erased) {
      const Type wrapped = types.sole_unary(type).argument;
      return return_equal(left, right, wrapped, differ);
    }
    if (datatype.unary > 0 &&
        (!datatype.may_be_unboxed || types.sole_unary(type).kind == ConKind::Boxed))
      return code().tail_call(equality_function(type), std::array{left[0], right[0]});
  }
  if (types.is_record(type))
    return code().tail_call(equality_function(type), std::array{left[0], right[0]});
  code().return_values(Leaves(equal(left, right, type)));
}

void Emitter::return_equal_fields(std::span<const Value> left, std::span<const Value> right,
                                  Type type, Label differ) {
  if (!types.is_record(type)) return return_equal(Leaves(left), Leaves(right), type, differ);
  const std::vector<std::uint32_t>& offsets = types.representation(type).offsets;
  for (std::size_t i = 0; i < types.operand_count(type); ++i) {
    const std::size_t count = offsets[i + 1] - offsets[i];
    if (count == 0) continue;
    const Leaves a(left.subspan(offsets[i], count));
    const Leaves b(right.subspan(offsets[i], count));
    if (offsets[i + 1] == offsets.back()) return return_equal(a, b, types.operand(type, i), differ);
    code().require(equal(a, b, types.operand(type, i)), differ);
  }
  code().return_values(Leaves(program.boolean(true)));
}

void Emitter::write_datatype_equality(Value left, Value right, Type type, Label differ) {
  const DatatypeShape& datatype = types.shape(types[type].name);
  ssa::Guard left_guard{is_nullary(left, datatype), 0};
  code().require(code().negation(left_guard.subject), differ);
  ssa::Guard right_guard{is_nullary(right, datatype), 0};
  code().require(code().negation(right_guard.subject), differ);
  std::vector<ssa::Case> cases;
  for (std::uint32_t tag = 0; tag < datatype.unary; ++tag)
    cases.push_back({tag, code().new_label()});
  Value tag = number(Rep::W32, 0);
  if (datatype.unary > 1) {
    tag = constructor_tag(left, type, left_guard);
    code().require(code().test(Op::Equal, tag, constructor_tag(right, type, right_guard)), differ);
  }
  code().dispatch(tag, cases, cases.back().label);
  for (const core::ConId id : types.name(type).constructors) {
    const ConRep con = types.constructor(type, id);
    if (con.argument == kNone<Type> || !code().begin(cases[con.number].label)) continue;
    if (datatype.unary > 1)
      left_guard = right_guard = {tag, static_cast<std::uint16_t>(con.number)};
    const bool is_boxed = con.kind == ConKind::Boxed;
    const ssa::Type object = is_boxed ? program[con.layout].type() : types.leaves(con.argument)[0];
    const Value left_object = code().narrow(left, object, left_guard);
    const Value right_object = code().narrow(right, object, right_guard);
    if (!is_boxed) {
      return_equal(left_object, right_object, con.argument, differ);
      continue;
    }
    Values a;
    Values b;
    for (std::size_t i = 0; i < program[con.layout].fields.size(); ++i) {
      a.push_back(code().read(Op::Field, con.layout, i, {left_object}));
      b.push_back(code().read(Op::Field, con.layout, i, {right_object}));
    }
    return_equal_fields(a, b, con.argument, differ);
  }
}

void Emitter::write_vector_equality(Value left, Value right, Type type, Label differ) {
  const Type element_type = types.operand(type, 0);
  const Few<Rep>& reps = types.representation(element_type).leaves;
  const bool by_words = reps.size() == 1 && is_integer(reps[0]);
  Value end = length(left);
  code().require(code().test(Op::Equal, end, length(right)), differ);
  if (by_words) end = code().binary(Op::Mul, end, number(Rep::W64, bits_of(reps[0]) / 8));

  const Label loop = code().new_label();
  const Label finished = code().new_label();
  Values at{number(Rep::W64, 0)};
  code().jump(loop, at);
  code().begin_loop(loop, &at);
  code().require(code().test(Op::Below, at[0], end), finished);
  if (by_words) {
    const Value word = code().emit(Op::Peek, Rep::W64, {left, at[0]});
    code().require(code().test(Op::Equal, word, code().emit(Op::Peek, Rep::W64, {right, at[0]})),
                   differ);
  } else {
    const Leaves item = element(left, type, at[0]);
    code().require(equal(item, element(right, type, at[0]), element_type), differ);
  }
  code().jump(loop,
              Leaves(code().binary(Op::Add, at[0], number(Rep::W64, by_words ? kWordBytes : 1))));
  if (code().begin(finished)) code().return_values(Leaves(program.boolean(true)));
}

void Emitter::write_late_equality(std::span<const Value> sides, Type type, Label differ) {
  const ssa::Type side = types.leaves(type)[0];
  const ssa::Type closure =
      ssa::Type::pointer(program.classes.add_closure({side, side}, {Rep::W8}));
  const ssa::LayoutId layout =
      program.intern(ssa::Layout{.fields = Few(closure.or_immediate()),
                                 .object = program.classes.add({ssa::ClassKind::Cell, "ref"}),
                                 .is_mutable = true});
  const Value absent = number(Rep::Ptr, 0);
  const Value cell = static_cell(layout, Leaves(absent));
  late_equalities_.push_back({type, cell, closure});
  const Value held = code().read(Op::Load, layout, 0, {cell});
  const Value is_absent = code().test(Op::Equal, held, absent);
  code().require(code().negation(is_absent), differ);
  code().tail_call(kNone<ssa::FunctionId>,
                   std::array{code().narrow(held, closure, {is_absent, 0}), sides[0], sides[1]});
}

void Emitter::complete_late_equalities() {
  std::erase_if(late_equalities_, [&](const LateEquality& late) {
    if (!is_constructed(late.type)) return false;
    equalities_.erase(late.type);
    const Value closure = program.intern(ssa::Constant{.kind = ssa::ConstantKind::Closure,
                                                       .type = late.closure,
                                                       .function = equality_function(late.type)});
    code().emit({.op = Op::Store, .ref = index_of(program.constant(late.cell).layout)},
                {late.cell, closure});
    return true;
  });
}

bool Emitter::is_constructed(Type type) const {
  return index_of(type) < is_constructed_.size() && is_constructed_[index_of(type)];
}

void Emitter::define_equality(Equality equality, bool is_populated) {
  const ssa::Type side = types.leaves(equality.type)[0];
  define(equality.function, std::array{side, side}, [&](std::span<const Value> sides) {
    const Type type = equality.type;
    const Label same = code().new_label();
    const Label differ = code().new_label();
    code().require(code().negation(code().test(Op::Equal, sides[0], sides[1])), same);
    if (!is_populated) {
      program.is_open ? write_late_equality(sides, type, differ) : code().jump(differ);
    } else if (types.is_record(type)) {
      Values left;
      Values right;
      spread(sides[0], type, left);
      spread(sides[1], type, right);
      return_equal_fields(left, right, type, differ);
    } else if (types.is(type, TyNameKind::Vector)) {
      write_vector_equality(sides[0], sides[1], type, differ);
    } else {
      write_datatype_equality(sides[0], sides[1], type, differ);
    }
    if (code().begin(same)) code().return_values(Leaves(program.boolean(true)));
    if (code().begin(differ)) code().return_values(Leaves(program.boolean(false)));
  });
}

// A datatype that is not regular has endlessly many instances, but a program makes objects of only
// some, since its functions are not polymorphically recursive. The others hold only immediates.
void Emitter::define_equalities() {
  std::unordered_map<core::TyNameId, unsigned> instances;
  while (!undefined_equalities_.empty()) {
    const Equality next = undefined_equalities_.back();
    undefined_equalities_.pop_back();
    const bool is_suspect = types.is(next.type, TyNameKind::Datatype) &&
                            ++instances[types[next.type].name] > kEagerInstances;
    define_equality(next, !is_suspect || is_constructed(next.type));
  }
}

}  // namespace simile::mono
