// Folding of what concerns objects, and the way in to the other rules.
#include "middle/ssa/fold.h"

#include <algorithm>
#include <cstring>

#include "abi/object.h"

namespace simile::ssa {
namespace {

Value fold_pointers_equal(Builder& builder, std::span<Value> operands) {
  Program& program = builder.program();
  if (operands[0] == operands[1]) return program.boolean(true);
  if (is_constant(operands[0])) std::swap(operands[0], operands[1]);
  const bool differ =
      is_constant(operands[0]) ||
      !program.classes.overlap(builder.type_of(operands[0]), builder.type_of(operands[1]));
  return differ ? program.boolean(false) : kUnknown;
}

Value fold_is_immediate(Builder& builder, Value value) {
  Program& program = builder.program();
  if (!builder.type_of(value).may_be_immediate()) return program.boolean(false);
  if (!is_constant(value)) return kUnknown;
  return program.boolean(program.constant(value).bits < abi::kImmediateLimit);
}

// The code is dead, behind a test that has not been folded.
Value impossible(Builder& builder) {
  builder.unreachable();
  return kUnknown;
}

Value fold_narrow(Builder& builder, Instr& instr, std::span<Value> operands) {
  Program& program = builder.program();
  const Type known = builder.type_of(operands[0]);
  if (program.classes.fits(known, instr.type)) return operands[0];
  instr.type = program.classes.meet(known, instr.type);
  Value& guard = operands[1];
  if (instr.type == kNoValue || (is_constant(guard) && program.constant(guard).bits != instr.field))
    return impossible(builder);
  if (const Value negated = negated_by(program, builder.body(), guard); negated != kUnknown) {
    guard = negated;
    instr.field ^= 1U;
  }
  // After `thread-jumps` the guard can be a parameter, which each predecessor has tested under
  // another name. No one test is left to point to, and a constant guard says so.
  if (!is_constant(guard) && builder.body().instrs[guard].op == Op::Param)
    guard = program.number(builder.rep_of(guard), instr.field);
  return kUnknown;
}

Value fold_cast(Builder& builder, const Instr& instr, Value value) {
  for (const Value candidate : {without_casts(builder.body(), value), value}) {
    if (builder.program().classes.fits(builder.type_of(candidate), instr.type)) return candidate;
  }
  return kUnknown;
}

Value fold_tag(Builder& builder, Value object) {
  const Class& known = builder.program().classes[builder.type_of(object).object()];
  return known.kind == ClassKind::Constructor ? builder.program().number(Rep::W32, known.tag)
                                              : kUnknown;
}

Value fold_field(Builder& builder, const Instr& instr, Value record) {
  Program& program = builder.program();
  const Type type = builder.type_of(record);
  const FunctionId code = program.classes[type.object()].code;
  if (code != kNone<FunctionId> && instr.field == 0) return program.address_of(code);
  const Shape shape = shape_of(program, builder.body(), without_casts(builder.body(), record));
  const bool is_known =
      shape.layout != kNone<LayoutId> && instr.field < shape.fields.size() &&
      program.classes.fits(builder.type_of(shape.fields[instr.field]), instr.type);
  return is_known ? shape.fields[instr.field] : kUnknown;
}

// The contents of a constant sequence of single fields.
const Constant* bytes_of(const Program& program, Value value) {
  if (!is_constant(value)) return nullptr;
  const Constant& constant = program.constant(value);
  const bool is_plain =
      constant.kind == ConstantKind::Bytes && program[constant.layout].fields.size() == 1;
  return is_plain ? &constant : nullptr;
}

std::size_t element_size(const Program& program, const Constant& sequence) {
  return bits_of(program[sequence.layout].fields[0].rep()) / 8;
}

Value fold_length(Builder& builder, Value sequence) {
  Program& program = builder.program();
  sequence = without_casts(builder.body(), sequence);
  if (const Constant* text = bytes_of(program, sequence)) {
    return program.number(Rep::W64, text->bytes.size() / element_size(program, *text));
  }
  if (is_constant(sequence)) return kUnknown;
  const Instr& source = builder.body().instrs[sequence];
  if (source.op == Op::GetGlobal) return program.globals[source.global()].length;
  return source.op == Op::NewSequence ? builder.body().operands(source)[0] : kUnknown;
}

Value fold_element(Builder& builder, const Instr& instr, std::span<const Value> operands) {
  Program& program = builder.program();
  const Constant* text = bytes_of(program, operands[0]);
  if (text == nullptr || !is_constant(operands[1])) return kUnknown;
  const std::size_t size = element_size(program, *text);
  const std::uint64_t index = program.constant(operands[1]).bits;
  if (size != bits_of(instr.rep()) / 8 || index >= text->bytes.size() / size) return kUnknown;
  std::uint64_t bits = 0;
  std::memcpy(&bits, text->bytes.data() + index * size, size);
  return program.number(instr.rep(), bits);
}

Value fold_check(Builder& builder, std::span<const Value> operands) {
  if (!is_constant(operands[0])) return kUnknown;
  if (builder.program().constant(operands[0]).bits == 0) builder.raise(operands[1]);
  return operands[0];
}

// The record whose own fields these are, in order. It can stand for a new copy of itself.
Value original_record(const Body& body, LayoutId layout, std::span<const Value> fields) {
  Value record = kUnknown;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (is_constant(fields[i])) return kUnknown;
    const Instr& source = body.instrs[fields[i]];
    if (source.op != Op::Field || source.layout() != layout || source.field != i) return kUnknown;
    if (i > 0 && body.operands(source)[0] != record) return kUnknown;
    record = body.operands(source)[0];
  }
  return record;
}

}  // namespace

Shape shape_of(const Program& program, const Body& body, Value value) {
  if (is_constant(value)) {
    const Constant& constant = program.constant(value);
    if (constant.kind == ConstantKind::Record)
      return {constant.layout, kNone<FunctionId>, constant.fields};
    if (constant.kind == ConstantKind::Closure)
      return {kNone<LayoutId>, constant.function, constant.fields};
    return {};
  }
  const Instr& instr = body.instrs[value];
  if (instr.op == Op::Closure) return {kNone<LayoutId>, instr.function(), body.operands(instr)};
  if (instr.op == Op::New && !program[instr.layout()].is_mutable) {
    return {instr.layout(), kNone<FunctionId>, body.operands(instr)};
  }
  return {};
}

Value without_casts(const Body& body, Value value) {
  while (!is_constant(value) && body.instrs[value].op == Op::Cast) value = body.operands(value)[0];
  return value;
}

Value negated_by(const Program& program, const Body& body, Value truth) {
  if (is_constant(truth) || body.instrs[truth].op != Op::Xor) return kUnknown;
  const std::span<const Value> operands = body.operands(truth);
  const bool by_one = is_constant(operands[1]) && program.constant(operands[1]).bits == 1;
  return by_one ? operands[0] : kUnknown;
}

Value fold_allocation(Builder& builder, const Instr& instr, std::span<const Value> operands) {
  Program& program = builder.program();
  if (instr.op == Op::Closure && std::ranges::all_of(operands, is_constant)) {
    return program.intern(Constant{.kind = ConstantKind::Closure,
                                   .type = instr.type,
                                   .function = instr.function(),
                                   .fields = operands});
  }
  if (instr.op != Op::New || program[instr.layout()].is_mutable) return kUnknown;
  if (std::ranges::all_of(operands, is_constant)) {
    return program.intern(
        Constant{.kind = ConstantKind::Record, .layout = instr.layout(), .fields = operands});
  }
  return original_record(builder.body(), instr.layout(), operands);
}

Value fold(Builder& builder, Instr& instr, std::span<Value> operands) {
  const Op op = instr.op;
  if (op == Op::Equal && builder.rep_of(operands[0]) == Rep::Ptr)
    return fold_pointers_equal(builder, operands);
  switch (info_of(op).family) {
    case Family::Integer: return fold_integer(builder, instr, operands);
    case Family::Real: return fold_real(builder, instr, operands);
    case Family::Other: break;
  }
  if (op == Op::Field) return fold_field(builder, instr, operands[0]);
  if (op == Op::Narrow) return fold_narrow(builder, instr, operands);
  if (op == Op::Tag) return fold_tag(builder, operands[0]);
  if (op == Op::Check) return fold_check(builder, operands);
  if (op == Op::IsImmediate) return fold_is_immediate(builder, operands[0]);
  if (op == Op::Length) return fold_length(builder, operands[0]);
  if (op == Op::Element) return fold_element(builder, instr, operands);
  return op == Op::Cast ? fold_cast(builder, instr, operands[0]) : kUnknown;
}

}  // namespace simile::ssa
