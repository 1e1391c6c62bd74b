// Each primitive of front/core/prim.h at its type, and calls of C.
#include <algorithm>
#include <string>

#include "abi/object.h"
#include "middle/mono/emitter.h"
#include "middle/mono/integers.h"
#include "middle/mono/intinf.h"
#include "middle/ssa/c_signature.h"
#include "support/internal_error.h"
#include "support/limit_error.h"

namespace simile::mono {
namespace {

using core::TyNameKind;

constexpr std::size_t kMaxCArguments = 64;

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

Value Emitter::call_runtime(std::string_view name, ssa::Type result,
                            std::initializer_list<Value> operands, bool is_pure) {
  const ssa::ImportId import = program.intern(ssa::Import{.name = name, .is_pure = is_pure});
  return code().emit({.op = Op::CallC, .type = result, .ref = index_of(import)}, operands);
}

bool Emitter::is_bool(Type type) {
  return types.is(type, TyNameKind::Datatype) && types[type].name == bool_name_;
}

// C holds a boolean in an `int`.
Value Emitter::from_c_bool(Value value) {
  return code().negation(code().test(Op::Equal, value, number(Rep::W32, 0)));
}

// The import `*` takes an address and then a function's whole argument.
Leaves Emitter::call_import(std::string_view name, Type type, std::span<const Value> fields) {
  Type from = types.operand(type, 0);
  const Type to = types.operand(type, 1);
  Values arguments;
  Values inner_fields;
  if (name == ssa::Import::kIndirect) {
    arguments.push_back(fields[0]);
    from = types.operand(from, 1);
    fields = fields.subspan(1);
    if (types.is_record(from)) {
      spread(Leaves(fields), from, inner_fields);
      fields = inner_fields;
    }
  }
  const Span here{code().position, code().position + 1};
  const auto refuse = [&] {
    throw LimitError(here, "the type of `" + std::string(name) + "` has no counterpart in C");
  };
  // These are called often and do little, and a pure call is the quicker kind.
  constexpr std::array<std::string_view, 3> kQuick{"simile_buffer_append", "simile_find_byte",
                                                   "simile_is_stack"};
  ssa::Import import{.name = name, .is_pure = std::ranges::count(kQuick, name) > 0};
  const bool is_tuple = types.is_record(from);
  for (std::size_t i = 0; i < (is_tuple ? types.operand_count(from) : 1); ++i) {
    const Type param = is_tuple ? types.operand(from, i) : from;
    if (types.leaves(param).size() != 1 || arguments.size() == kMaxCArguments) refuse();
    Value argument = fields[i];
    if (has_contents(param)) {
      import.payload_arguments |= std::uint64_t{1} << arguments.size();
    } else if (types.is(param, TyNameKind::Int) && types.name(param).bits < 32) {
      argument = Integers(*this, param).widen(argument, true);
    }
    arguments.push_back(argument);
  }
  const Few<ssa::Type>& results = types.leaves(to);
  if (results.size() > 1) refuse();
  const bool is_converted = is_bool(to) || has_contents(to);
  const ssa::Type returned = is_converted || results.size() == 0 ? rep_in_c(to) : results[0];
  std::string signature(1, ssa::c_letter_of(returned.rep()));
  for (const Value argument : arguments) signature += ssa::c_letter_of(code().rep_of(argument));
  check_import(name, signature, here);
  const Value result = code().emit(
      {.op = Op::CallC, .type = returned, .ref = index_of(program.intern(import))}, arguments);
  if (is_converted) return from_c(result, to);
  return returned == Rep::Void ? Leaves() : Leaves(result);
}

Value Emitter::compare(Prim prim, Type type, Value left, Value right) {
  if (prim == Prim::Greater || prim == Prim::GreaterEqual) std::swap(left, right);
  const bool is_strict = prim == Prim::Less || prim == Prim::Greater;
  if (types.is(type, TyNameKind::Real)) {
    return code().test(is_strict ? Op::RealLess : Op::RealLessEqual, left, right);
  }
  const auto less = [&](Value a, Value b) {
    if (types.is(type, TyNameKind::IntInf)) return IntInfs(*this).less(a, b);
    if (!types.is(type, TyNameKind::Vector)) return Integers(*this, type).less(a, b);
    const Value order = call_runtime("simile_compare_text", Rep::W64, {a, b}, /*is_pure=*/true);
    return code().test(Op::Less, order, number(Rep::W64, 0));
  };
  return is_strict ? less(left, right) : code().negation(less(right, left));
}

Value Emitter::arithmetic(Prim prim, Type from, Type to, std::span<const Value> operands) {
  if (types.is(from, TyNameKind::Real)) {
    return code().emit({.op = real_op(prim), .type = types.leaves(to)[0]}, operands);
  }
  if (types.is(from, TyNameKind::IntInf)) return IntInfs(*this).arithmetic(prim, operands);
  return Integers(*this, from).arithmetic(prim, operands);
}

Leaves Emitter::cast(std::span<const Value> operands, Type to) {
  const Few<Rep>& reps = types.representation(to).leaves;
  if (reps.size() != operands.size() && reps.size() != 0) code().unreachable();
  Leaves result;
  for (std::size_t i = 0; i < reps.size(); ++i) {
    const Rep from = i < operands.size() ? code().rep_of(operands[i]) : Rep::Void;
    const bool are_integers = is_integer(from) && is_integer(reps[i]);
    if (from == Rep::Ptr && reps[i] == Rep::Ptr) {
      result.push_back(code().cast(operands[i], types.leaves(to)[i]));
    } else if (from == Rep::Void || (bits_of(from) != bits_of(reps[i]) && !are_integers)) {
      code().unreachable();
      result.push_back(program.unused(reps[i]));
    } else if (reps[i] == Rep::Ptr) {
      result.push_back(from_bits(operands[i], types.leaves(to)[i]));
    } else if (is_real(from) == is_real(reps[i]) && from != Rep::Ptr) {
      result.push_back(are_integers ? code().emit(Op::Resize, reps[i], {operands[i]})
                                    : operands[i]);
    } else {
      result.push_back(code().emit(Op::Bitcast, reps[i], {operands[i]}));
    }
  }
  return result;
}

Leaves Emitter::memory_primitive(Prim prim, Type from, Type to, std::span<const Value> operands) {
  using enum Prim;
  const bool makes = prim == RefNew || prim == ArrayNew;
  const ssa::LayoutId layout = types.container(makes ? to : from);
  const std::uint32_t ref = index_of(layout);
  const std::size_t field_count = program[layout].fields.size();
  if (prim == RefNew) return code().make(layout, operands);
  if (prim == RefGet) return read_fields(operands[0], layout, 0, field_count);
  if (prim == ArrayNew) {
    const Value fits =
        code().test(Op::Below, operands[0], number(Rep::W64, abi::kMaxSequenceLength + 1));
    code().emit(Op::Check, Rep::Void, {fits, failures.size});
    return code().emit({.op = Op::NewSequence, .type = program[layout].type(), .ref = ref},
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
Leaves Emitter::can_resume_twice(Type boolean) {
  if (program.is_open || program.resumes_twice) return program.boolean(true);
  if (resumption_test_ == kNone<ssa::FunctionId>) {
    resumption_test_ = declare("can_resume_twice", types.leaves(boolean));
    program.functions[resumption_test_].position = 0;
  }
  return call(resumption_test_, {}, boolean);
}

void Emitter::define_resumption_test() {
  if (resumption_test_ == kNone<ssa::FunctionId>) return;
  define(resumption_test_, {}, [&](std::span<const Value>) {
    code().return_values(Leaves(program.boolean(program.resumes_twice)));
  });
}

Leaves Emitter::primitive(Prim prim, Type type, std::span<const Value> operands) {
  using enum Prim;
  const Type argument = types.operand(type, 0);
  const Type from = arity_of(prim) == 1 ? argument : types.operand(argument, 0);
  const Type to = types.operand(type, 1);
  const std::size_t half = operands.size() / 2;
  const auto emit = [&](Op op) {
    return code().emit({.op = op, .type = types.leaves(to)[0]}, operands);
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
      return convert(*this, prim, from, to, operands[0]);
    case RefNew: case RefGet: case RefSet: case ArrayNew: case Set: case Copy:
      return memory_primitive(prim, from, to, operands);
    case Equal: case NotEqual: {
      const Value same = equal(Leaves(operands.first(half)), Leaves(operands.last(half)), from);
      return prim == Equal ? same : code().negation(same);
    }
    // clang-format on
    case Same: {
      const auto bits = [&](Value leaf) {
        const Rep rep = code().rep_of(leaf);
        return is_real(rep)
                   ? code().emit(Op::Bitcast, rep == Rep::F32 ? Rep::W32 : Rep::W64, {leaf})
                   : leaf;
      };
      Value all = program.boolean(true);
      for (std::size_t i = 0; i < half; ++i) {
        const Value left = bits(operands[i]);
        const Value same = code().test(Op::Equal, left, bits(operands[half + i]));
        all = i == 0 ? same : code().binary(Op::And, all, same);
      }
      return all;
    }
    case Below: return emit(Op::Below);
    case BitWidth: return number(Rep::W64, types.name(types.operand(from, 0)).bits);
    case TypeNumber: return number(Rep::W64, index_of(types.operand(from, 0)));
    case IntToReal: return emit(Op::IntToReal);
    case RealToInt: return emit(Op::RealToInt);
    case RealToReal: return emit(Op::RealResize);
    case Length: return emit(Op::Length);
    case Get: return element(operands[0], from, operands[1]);
    case Freeze: return emit(Op::Cast);
    case Peek:
      return is_bool(to) ? from_c_bool(code().emit({.op = Op::Peek, .type = Rep::W32}, operands))
                         : emit(Op::Peek);
    case Cast: return cast(operands, to);
    case IsObject: return program.boolean(operands.size() == 1 && types.rep(from) == Rep::Ptr);
    case ExnName:
      return code().read(Op::Field, types.tag_layout(/*is_new=*/false), 0, {tag_of(operands[0])});
    case Poke: {
      const Value held = is_bool(types.operand(argument, 2))
                             ? code().emit(Op::Resize, Rep::W32, {operands[2]})
                             : operands[2];
      code().emit(Op::Poke, Rep::Void, {operands[0], operands[1], held});
      break;
    }
    case ReadArguments: return read_arguments(operands[0], to);
    case WriteResult:
      if (operands.size() > 1) write_result(operands[0], operands[1], types.operand(argument, 1));
      break;
    case CheckIndex:
      code().emit(Op::Check, Rep::Void,
                  {code().test(Op::Below, operands[0], operands[1]), failures.subscript});
      break;
    case Touch:
      for (const Value leaf : operands) code().emit(Op::Touch, Rep::Void, {leaf});
      break;
    case Rare: code().emit(Op::Rare, Rep::Void, {}); break;
    case SetRoundingMode:
      sets_rounding_mode = true;
      call_runtime("simile_set_rounding_mode", Rep::Void, {operands[0]});
      break;
    case CanResumeTwice: return can_resume_twice(to);
    case MayResumeTwice: program.resumes_twice = true; break;
    case MayHandleSignals: handles_signals = true; break;
  }
  return {};
}

}  // namespace simile::mono
