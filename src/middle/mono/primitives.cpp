#include "middle/mono/primitives.h"

#include <string>

#include "abi/object.h"
#include "middle/mono/foreign.h"
#include "middle/mono/integers.h"
#include "middle/mono/intinf.h"
#include "support/internal_error.h"

namespace simile::mono {
namespace {

using core::TyNameKind;

Op real_op(Prim prim) {
  using enum Prim;
  if (prim == Add) return Op::RealAdd;
  if (prim == Subtract) return Op::RealSub;
  if (prim == Multiply) return Op::RealMul;
  if (prim == Divide) return Op::RealDiv;
  if (prim == Negate) return Op::RealNeg;
  if (prim == Abs) return Op::RealAbs;
  if (prim == Sqrt) return Op::RealSqrt;
  internal_error("mono", std::string(name_of(prim)) + " is not an operation on reals");
}

Value convert(Emitter& emitter, Prim prim, Type from, Type to, Value value) {
  const bool from_intinf = emitter.types.is(from, TyNameKind::IntInf);
  const bool to_intinf = emitter.types.is(to, TyNameKind::IntInf);
  if (from == to) return value;
  if (prim == Prim::Narrow) {
    prim = !to_intinf && Integers(emitter, to).wraps() ? Prim::Resize : Prim::Convert;
  }
  if (from_intinf) {
    Integers target(emitter, to);
    return IntInfs(emitter).to_fixed(value, target, prim == Prim::Convert);
  }
  Integers source(emitter, from);
  const bool is_signed = source.is_signed() || prim == Prim::ResizeSigned;
  const Value wide = source.widen(value, is_signed);
  if (to_intinf) return IntInfs(emitter).from_wide(wide, is_signed);
  Integers target(emitter, to);
  const bool always_fits = source.bits() < target.bits() && (target.is_signed() || !is_signed);
  if (prim == Prim::Convert && !always_fits) return target.cut_checked(wide, is_signed);
  return target.cut(wide);
}

}  // namespace

Value Primitives::compare(Prim prim, Type type, Value left, Value right) {
  if (prim == Prim::Greater || prim == Prim::GreaterEqual) std::swap(left, right);
  const bool is_strict = prim == Prim::Less || prim == Prim::Greater;
  if (types_.is(type, TyNameKind::Real)) {
    return code().test(is_strict ? Op::RealLess : Op::RealLessEqual, left, right);
  }
  const auto less = [&](Value a, Value b) {
    if (types_.is(type, TyNameKind::IntInf)) return IntInfs(emitter_).less(a, b);
    if (!types_.is(type, TyNameKind::Vector)) return Integers(emitter_, type).less(a, b);
    const Value order =
        emitter_.call_runtime("simile_compare_text", Rep::W64, {a, b}, /*is_pure=*/true);
    return code().test(Op::Less, order, program_.number(Rep::W64, 0));
  };
  return is_strict ? less(left, right) : code().negation(less(right, left));
}

Value Primitives::arithmetic(Prim prim, Type from, Type to, std::span<const Value> operands) {
  if (types_.is(from, TyNameKind::Real)) {
    return code().emit({.op = real_op(prim), .type = types_.leaves(to)[0]}, operands);
  }
  if (types_.is(from, TyNameKind::IntInf)) return IntInfs(emitter_).arithmetic(prim, operands);
  return Integers(emitter_, from).arithmetic(prim, operands);
}

// Whether each leaf has the same bits as its counterpart, or is the same object.
Value Primitives::same_bits(std::span<const Value> left, std::span<const Value> right) {
  const auto bits = [&](Value leaf) {
    const Rep rep = code().rep_of(leaf);
    if (!is_real(rep)) return leaf;
    return code().emit(Op::Bitcast, rep == Rep::F32 ? Rep::W32 : Rep::W64, {leaf});
  };
  Value all = program_.boolean(true);
  for (std::size_t i = 0; i < left.size(); ++i) {
    const Value left_bits = bits(left[i]);
    const Value same = code().test(Op::Equal, left_bits, bits(right[i]));
    all = i == 0 ? same : code().binary(Op::And, all, same);
  }
  return all;
}

// Operands that cannot be seen as the new type are in code that never runs.
Leaves Primitives::cast(std::span<const Value> operands, Type to) {
  const Few<Rep>& reps = types_.representation(to).leaves;
  if (reps.size() != operands.size() && reps.size() != 0) code().unreachable();
  Leaves result;
  for (std::size_t i = 0; i < reps.size(); ++i) {
    const Rep from = i < operands.size() ? code().rep_of(operands[i]) : Rep::Void;
    const bool are_integers = is_integer(from) && is_integer(reps[i]);
    if (from == Rep::Ptr && reps[i] == Rep::Ptr) {
      result.push_back(code().cast(operands[i], types_.leaves(to)[i]));
    } else if (from == Rep::Void || (bits_of(from) != bits_of(reps[i]) && !are_integers)) {
      code().unreachable();
      result.push_back(program_.unused(reps[i]));
    } else if (reps[i] == Rep::Ptr) {
      result.push_back(pointer_from_bits(emitter_, operands[i], types_.leaves(to)[i]));
    } else if (is_real(from) == is_real(reps[i]) && from != Rep::Ptr) {
      result.push_back(are_integers ? code().emit(Op::Resize, reps[i], {operands[i]})
                                    : operands[i]);
    } else {
      result.push_back(code().emit(Op::Bitcast, reps[i], {operands[i]}));
    }
  }
  return result;
}

Leaves Primitives::memory_primitive(Prim prim, Type from, Type to,
                                    std::span<const Value> operands) {
  using enum Prim;
  const bool makes = prim == RefNew || prim == ArrayNew;
  const ssa::LayoutId layout = types_.container(makes ? to : from);
  const std::uint32_t ref = index_of(layout);
  const std::size_t field_count = program_[layout].fields.size();
  if (prim == RefNew) return code().make(layout, operands);
  if (prim == RefGet) return emitter_.read_fields(operands[0], layout, 0, field_count);
  if (prim == ArrayNew) {
    const Value fits =
        code().test(Op::Below, operands[0], program_.number(Rep::W64, abi::kMaxSequenceLength + 1));
    code().emit(Op::Check, Rep::Void, {fits, emitter_.failures.size});
    return code().emit({.op = Op::NewSequence, .type = program_[layout].type(), .ref = ref},
                       operands);
  }
  if (prim == Copy) code().emit({.op = Op::CopyElements, .ref = ref}, operands);
  for (std::uint16_t field = 0; field < field_count && prim != Copy; ++field) {
    if (prim == RefSet) {
      code().emit({.op = Op::Store, .field = field, .ref = ref},
                  {operands[0], operands[1 + field]});
    } else {
      code().emit({.op = Op::StoreElement, .field = field, .ref = ref},
                  {operands[0], operands[1], operands[2 + field]});
    }
  }
  return {};
}

// The answer is known only once the whole program has been seen, so until then it is a call, which
// the optimiser inlines.
Leaves Primitives::can_resume_twice(Type boolean) {
  if (program_.is_open || program_.resumes_twice) return program_.boolean(true);
  if (resumption_test_ == kNone<ssa::FunctionId>) {
    resumption_test_ = emitter_.declare("can_resume_twice", types_.leaves(boolean));
    program_.functions[resumption_test_].position = 0;
  }
  return emitter_.call(resumption_test_, {}, boolean);
}

void Primitives::define_resumption_test() {
  if (resumption_test_ == kNone<ssa::FunctionId>) return;
  emitter_.define(resumption_test_, {}, [&](std::span<const Value>) {
    code().return_values(Leaves(program_.boolean(program_.resumes_twice)));
  });
}

Leaves Primitives::apply(Prim prim, Type type, std::span<const Value> operands) {
  using enum Prim;
  const Type argument = types_.operand(type, 0);
  const Type from = arity_of(prim) == 1 ? argument : types_.operand(argument, 0);
  const Type to = types_.operand(type, 1);
  const std::size_t half = operands.size() / 2;
  const auto emit = [&](Op op) {
    return code().emit({.op = op, .type = types_.leaves(to)[0]}, operands);
  };
  // clang-format off
  switch (prim) {
    case Add: case Subtract: case Multiply: case Negate: case Abs: case Div: case Mod: case Quot:
    case Rem: case Divide: case Sqrt: case AddWrapping: case SubtractWrapping:
    case MultiplyWrapping: case And: case Or: case Xor: case Not: case ShiftLeft: case ShiftRight:
    case ShiftRightSigned:
      return arithmetic(prim, from, to, operands);
    case Less: case LessEqual: case Greater: case GreaterEqual:
      return compare(prim, from, operands[0], operands[1]);
    case Convert: case Narrow: case Resize: case ResizeSigned:
      return convert(emitter_, prim, from, to, operands[0]);
    case RefNew: case RefGet: case RefSet: case ArrayNew: case Set: case Copy:
      return memory_primitive(prim, from, to, operands);
    case Equal: case NotEqual: {
      const Value same =
          equalities_.equal(Leaves(operands.first(half)), Leaves(operands.last(half)), from);
      return prim == Equal ? same : code().negation(same);
    }
    // clang-format on
    case Same: return same_bits(operands.first(half), operands.last(half));
    case Below: return emit(Op::Below);
    case BitWidth: return program_.number(Rep::W64, types_.name(types_.operand(from, 0)).bits);
    case TypeNumber: return program_.number(Rep::W64, index_of(types_.operand(from, 0)));
    case IntToReal: return emit(Op::IntToReal);
    case RealToInt: return emit(Op::RealToInt);
    case RealToReal: return emit(Op::RealResize);
    case Length: return emit(Op::Length);
    case Get: return emitter_.element(operands[0], from, operands[1]);
    case Freeze: return emit(Op::Cast);
    case Peek:
      return types_.is_bool(to)
                 ? from_c_bool(emitter_, code().emit({.op = Op::Peek, .type = Rep::W32}, operands))
                 : emit(Op::Peek);
    case Cast: return cast(operands, to);
    case IsObject: return program_.boolean(operands.size() == 1 && types_.rep(from) == Rep::Ptr);
    case ExnName:
      return code().read(Op::Field, types_.tag_layout(/*is_new=*/false), 0,
                         {emitter_.tag_of(operands[0])});
    case Poke: {
      const Value held = types_.is_bool(types_.operand(argument, 2))
                             ? to_c_bool(emitter_, operands[2])
                             : operands[2];
      code().emit(Op::Poke, Rep::Void, {operands[0], operands[1], held});
      break;
    }
    case ReadArguments: return read_arguments(emitter_, operands[0], to);
    case WriteResult:
      if (operands.size() > 1)
        write_result(emitter_, operands[0], operands[1], types_.operand(argument, 1));
      break;
    case CheckIndex:
      code().emit(Op::Check, Rep::Void,
                  {code().test(Op::Below, operands[0], operands[1]), emitter_.failures.subscript});
      break;
    case Touch:
      for (const Value leaf : operands) code().emit(Op::Touch, Rep::Void, {leaf});
      break;
    case Rare: code().emit(Op::Rare, Rep::Void, {}); break;
    case SetRoundingMode:
      sets_rounding_mode_ = true;
      emitter_.call_runtime("simile_set_rounding_mode", Rep::Void, {operands[0]});
      break;
    case CanResumeTwice: return can_resume_twice(to);
    case MayResumeTwice: program_.resumes_twice = true; break;
    case MayHandleSignals: handles_signals_ = true; break;
  }
  return {};
}

}  // namespace simile::mono
