#include "middle/mono/equality.h"

#include <array>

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
Value Equalities::equal_to_text(Value text, Value constant) {
  const Label differ = code().new_label();
  const Label done = code().new_label();
  const Value size = emitter_.length(text);
  Value same = code().test(Op::Equal, size, emitter_.length(constant));
  for (std::size_t i = 0; i * kWordBytes < program_.constant(constant).bytes.size(); ++i) {
    code().require(same, differ);
    const Value word = emitter_.text_word(text, i);
    same = code().test(Op::Equal, word, emitter_.text_word(constant, i));
  }
  code().jump(done, Leaves(same));
  if (code().begin(differ)) code().jump(done, Leaves(program_.boolean(false)));
  return emitter_.join(done, Rep::W8);
}

Value Equalities::equal_parts(const Leaves& left, const Leaves& right, Type type) {
  const Label differ = code().new_label();
  const Label done = code().new_label();
  Value same = program_.boolean(true);
  for (std::size_t i = 0; i < types_.operand_count(type); ++i) {
    if (types_.leaves(types_.operand(type, i)).size() == 0) continue;
    code().require(same, differ);
    same = equal(emitter_.component(left, type, i), emitter_.component(right, type, i),
                 types_.operand(type, i));
  }
  code().jump(done, Leaves(same));
  if (code().begin(differ)) code().jump(done, Leaves(program_.boolean(false)));
  return emitter_.join(done, Rep::W8);
}

Value Equalities::equal_unboxed(const Leaves& left, const Leaves& right, Type type) {
  const DatatypeShape& datatype = types_.shape(types_[type].name);
  const Type argument = types_.sole_unary(type).argument;
  const std::size_t at = types_.representation(type).discriminator;
  const Value is_left_nullary = emitter_.is_nullary(left[at], datatype);
  const auto same_constructor = [&] { return code().test(Op::Equal, left[at], right[at]); };
  return emitter_.choose(is_left_nullary, Rep::W8, same_constructor, [&] {
    const Value is_right_nullary = emitter_.is_nullary(right[at], datatype);
    const auto same_argument = [&] {
      const Leaves inner = emitter_.unboxed_argument(left, argument, {is_left_nullary, 0});
      return equal(inner, emitter_.unboxed_argument(right, argument, {is_right_nullary, 0}),
                   argument);
    };
    return emitter_.choose(
        is_right_nullary, Rep::W8, [&] { return program_.boolean(false); }, same_argument);
  });
}

Value Equalities::equal(const Leaves& left, const Leaves& right, Type type) {
  const auto by_function = [&] {
    Values results;
    code().call(equality_function(type), std::array{left[0], right[0]}, kTruth, results);
    return results[0];
  };
  if (types_.is_record(type)) {
    return types_.representation(type).is_boxed ? by_function() : equal_parts(left, right, type);
  }
  if (types_.is(type, TyNameKind::Real)) return code().test(Op::RealEqual, left[0], right[0]);
  if (types_.is(type, TyNameKind::IntInf)) return IntInfs(emitter_).equal(left[0], right[0]);
  if (types_.is(type, TyNameKind::Vector)) {
    const auto is_short = [&](Value text) {
      return is_constant(text) && program_.constant(text).kind == ssa::ConstantKind::Bytes &&
             program_.constant(text).bytes.size() <= kInlineTextBytes;
    };
    if (is_short(right[0])) return equal_to_text(left[0], right[0]);
    return is_short(left[0]) ? equal_to_text(right[0], left[0]) : by_function();
  }
  if (types_.is(type, TyNameKind::Datatype)) {
    const DatatypeShape& datatype = types_.shape(types_[type].name);
    if (datatype.is_erased) {
      return equal(left, right, types_.sole_unary(type).argument);
    }
    if (datatype.may_be_unboxed && types_.sole_unary(type).kind != ConKind::Boxed)
      return equal_unboxed(left, right, type);
    const bool may_be_alike =
        !is_immediate_constant(program_, left[0]) && !is_immediate_constant(program_, right[0]);
    if (datatype.unary > 0 && may_be_alike) return by_function();
  }
  return code().test(Op::Equal, left[0], right[0]);
}

ssa::FunctionId Equalities::equality_function(Type type) {
  const auto [entry, is_new] = functions_.try_emplace(type);
  if (is_new) {
    entry->second = emitter_.declare("equal", kTruth);
    pending_.push_back({type, entry->second});
  }
  return entry->second;
}

// The last comparison is a tail call, so that lists compare in a loop.
void Equalities::return_equal(const Leaves& left, const Leaves& right, Type type, Label differ) {
  if (types_.is_record(type) && !types_.representation(type).is_boxed) {
    return return_equal_fields(left, right, type, differ);
  }
  if (types_.is(type, TyNameKind::Datatype)) {
    const DatatypeShape& datatype = types_.shape(types_[type].name);
    if (datatype.is_erased) {
      const Type wrapped = types_.sole_unary(type).argument;
      return return_equal(left, right, wrapped, differ);
    }
    if (datatype.unary > 0 &&
        (!datatype.may_be_unboxed || types_.sole_unary(type).kind == ConKind::Boxed))
      return code().tail_call(equality_function(type), std::array{left[0], right[0]});
  }
  if (types_.is_record(type))
    return code().tail_call(equality_function(type), std::array{left[0], right[0]});
  code().return_values(Leaves(equal(left, right, type)));
}

void Equalities::return_equal_fields(std::span<const Value> left, std::span<const Value> right,
                                     Type type, Label differ) {
  if (!types_.is_record(type)) return return_equal(Leaves(left), Leaves(right), type, differ);
  const std::vector<std::uint32_t>& offsets = types_.representation(type).offsets;
  for (std::size_t i = 0; i < types_.operand_count(type); ++i) {
    const std::size_t count = offsets[i + 1] - offsets[i];
    if (count == 0) continue;
    const Leaves a(left.subspan(offsets[i], count));
    const Leaves b(right.subspan(offsets[i], count));
    if (offsets[i + 1] == offsets.back())
      return return_equal(a, b, types_.operand(type, i), differ);
    code().require(equal(a, b, types_.operand(type, i)), differ);
  }
  code().return_values(Leaves(program_.boolean(true)));
}

void Equalities::write_datatype_equality(Value left, Value right, Type type, Label differ) {
  const DatatypeShape& datatype = types_.shape(types_[type].name);
  ssa::Guard left_guard{emitter_.is_nullary(left, datatype), 0};
  code().require(code().negation(left_guard.subject), differ);
  ssa::Guard right_guard{emitter_.is_nullary(right, datatype), 0};
  code().require(code().negation(right_guard.subject), differ);
  std::vector<ssa::Case> cases;
  for (std::uint32_t tag = 0; tag < datatype.unary; ++tag)
    cases.push_back({tag, code().new_label()});
  Value tag = number(Rep::W32, 0);
  if (datatype.unary > 1) {
    tag = emitter_.constructor_tag(left, type, left_guard);
    code().require(code().test(Op::Equal, tag, emitter_.constructor_tag(right, type, right_guard)),
                   differ);
  }
  code().dispatch(tag, cases, cases.back().label);
  for (const core::ConId id : types_.name(type).constructors) {
    const ConRep con = types_.constructor(type, id);
    if (con.argument == kNone<Type> || !code().begin(cases[con.number].label)) continue;
    if (datatype.unary > 1)
      left_guard = right_guard = {tag, static_cast<std::uint16_t>(con.number)};
    const bool is_boxed = con.kind == ConKind::Boxed;
    const ssa::Type object =
        is_boxed ? program_[con.layout].type() : types_.leaves(con.argument)[0];
    const Value left_object = code().narrow(left, object, left_guard);
    const Value right_object = code().narrow(right, object, right_guard);
    if (!is_boxed) {
      return_equal(left_object, right_object, con.argument, differ);
      continue;
    }
    Values a;
    Values b;
    for (std::size_t i = 0; i < program_[con.layout].fields.size(); ++i) {
      a.push_back(code().read(Op::Field, con.layout, i, {left_object}));
      b.push_back(code().read(Op::Field, con.layout, i, {right_object}));
    }
    return_equal_fields(a, b, con.argument, differ);
  }
}

void Equalities::write_vector_equality(Value left, Value right, Type type, Label differ) {
  const Type element_type = types_.operand(type, 0);
  const Few<Rep>& reps = types_.representation(element_type).leaves;
  const bool by_words = reps.size() == 1 && is_integer(reps[0]);
  Value end = emitter_.length(left);
  code().require(code().test(Op::Equal, end, emitter_.length(right)), differ);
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
    const Leaves item = emitter_.element(left, type, at[0]);
    code().require(equal(item, emitter_.element(right, type, at[0]), element_type), differ);
  }
  code().jump(loop,
              Leaves(code().binary(Op::Add, at[0], number(Rep::W64, by_words ? kWordBytes : 1))));
  if (code().begin(finished)) code().return_values(Leaves(program_.boolean(true)));
}

void Equalities::write_late_equality(std::span<const Value> sides, Type type, Label differ) {
  const ssa::Type side = types_.leaves(type)[0];
  const ssa::Type closure =
      ssa::Type::pointer(program_.classes.add_closure({side, side}, {Rep::W8}));
  const ssa::LayoutId layout =
      program_.intern(ssa::Layout{.fields = Few(closure.or_immediate()),
                                  .object = program_.classes.add({ssa::ClassKind::Cell, "ref"}),
                                  .is_mutable = true});
  const Value absent = number(Rep::Ptr, 0);
  const Value cell = emitter_.static_cell(layout, Leaves(absent));
  late_.push_back({type, cell, closure});
  const Value held = code().read(Op::Load, layout, 0, {cell});
  const Value is_absent = code().test(Op::Equal, held, absent);
  code().require(code().negation(is_absent), differ);
  code().tail_call(kNone<ssa::FunctionId>,
                   std::array{code().narrow(held, closure, {is_absent, 0}), sides[0], sides[1]});
}

void Equalities::complete_late() {
  std::erase_if(late_, [&](const LateEquality& late) {
    if (!emitter_.is_constructed(late.type)) return false;
    functions_.erase(late.type);
    const Value closure = program_.intern(ssa::Constant{.kind = ssa::ConstantKind::Closure,
                                                        .type = late.closure,
                                                        .function = equality_function(late.type)});
    code().emit({.op = Op::Store, .ref = index_of(program_.constant(late.cell).layout)},
                {late.cell, closure});
    return true;
  });
}

void Equalities::define_equality(Equality equality, bool is_populated) {
  const ssa::Type side = types_.leaves(equality.type)[0];
  emitter_.define(equality.function, std::array{side, side}, [&](std::span<const Value> sides) {
    const Type type = equality.type;
    const Label same = code().new_label();
    const Label differ = code().new_label();
    code().require(code().negation(code().test(Op::Equal, sides[0], sides[1])), same);
    if (!is_populated) {
      program_.is_open ? write_late_equality(sides, type, differ) : code().jump(differ);
    } else if (types_.is_record(type)) {
      Values left;
      Values right;
      emitter_.spread(sides[0], type, left);
      emitter_.spread(sides[1], type, right);
      return_equal_fields(left, right, type, differ);
    } else if (types_.is(type, TyNameKind::Vector)) {
      write_vector_equality(sides[0], sides[1], type, differ);
    } else {
      write_datatype_equality(sides[0], sides[1], type, differ);
    }
    if (code().begin(same)) code().return_values(Leaves(program_.boolean(true)));
    if (code().begin(differ)) code().return_values(Leaves(program_.boolean(false)));
  });
}

// A datatype that is not regular has endlessly many instances, but a program makes objects of only
// some, since its functions are not polymorphically recursive. The others hold only immediates.
void Equalities::define_pending() {
  std::unordered_map<core::TyNameId, unsigned> instances;
  while (!pending_.empty()) {
    const Equality next = pending_.back();
    pending_.pop_back();
    const bool is_suspect = types_.is(next.type, TyNameKind::Datatype) &&
                            ++instances[types_[next.type].name] > kEagerInstances;
    define_equality(next, !is_suspect || emitter_.is_constructed(next.type));
  }
}

void Equalities::abandon() {
  functions_.clear();
  pending_.clear();
}

}  // namespace simile::mono
