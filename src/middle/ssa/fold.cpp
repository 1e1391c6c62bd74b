// Folding of what concerns objects, and the way in to the other rules.
#include "middle/ssa/fold.h"

#include <algorithm>
#include <cstring>

#include "abi/object.h"

namespace simile::ssa {
namespace {

Value without_narrowing(const Body& body, Value value) {
  while (!is_constant(value) && body.instrs[value].op == Op::Narrow) {
    value = body.operands(value)[0];
  }
  return value;
}

bool is_known_object(const Builder& builder, Value value) {
  if (is_constant(value)) return builder.program().constant(value).kind != ConstantKind::Bits;
  const Op op = builder.body().instrs[value].op;
  return op == Op::New || op == Op::Closure || op == Op::NewSequence;
}

Value fold_equal(Builder& builder, Instr& instr, std::span<Value> operands) {
  Program& program = builder.program();
  if (builder.rep_of(operands[0]) != Rep::Ptr) return fold_integer(builder, instr, operands);
  if (operands[0] == operands[1]) return program.boolean(true);
  if (is_constant(operands[0])) std::swap(operands[0], operands[1]);
  if (!is_constant(operands[1])) return kUnknown;
  // An allocation may yet become a constant, but never an immediate.
  const bool differ = is_constant(operands[0]) || (is_known_object(builder, operands[0]) &&
                                                   !is_known_object(builder, operands[1]));
  return differ ? program.boolean(false) : kUnknown;
}

Value fold_is_immediate(Builder& builder, Value value) {
  Program& program = builder.program();
  if (is_known_object(builder, value)) return program.boolean(false);
  if (!is_constant(value)) return kUnknown;
  return program.boolean(program.constant(value).bits < abi::kImmediateLimit);
}

// A read that does not fit its object is in code that a test, not yet folded, makes dead.
Value impossible(Builder& builder) {
  builder.unreachable();
  return kUnknown;
}

Value fold_field(Builder& builder, const Instr& instr, Value record) {
  const Shape shape = shape_of(builder.program(), builder.body(), record);
  if (shape.layout == kNone<LayoutId>) return is_constant(record) ? impossible(builder) : kUnknown;
  if (instr.op == Op::Tag) {
    return builder.program().number(Rep::W32, builder.program()[shape.layout].tag);
  }
  const bool fits =
      instr.field < shape.fields.size() && builder.rep_of(shape.fields[instr.field]) == instr.rep;
  return fits ? shape.fields[instr.field] : impossible(builder);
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
  return bits_of(program[sequence.layout].fields[0]) / 8;
}

Value fold_length(Builder& builder, Value sequence) {
  Program& program = builder.program();
  sequence = without_narrowing(builder.body(), sequence);
  if (const Constant* text = bytes_of(program, sequence)) {
    return program.number(Rep::W64, text->bytes.size() / element_size(program, *text));
  }
  if (is_constant(sequence) || builder.body().instrs[sequence].op != Op::NewSequence) {
    return kUnknown;
  }
  return builder.body().operands(sequence)[0];
}

Value fold_element(Builder& builder, const Instr& instr, std::span<const Value> operands) {
  Program& program = builder.program();
  const Constant* text = bytes_of(program, operands[0]);
  if (text == nullptr || !is_constant(operands[1])) return kUnknown;
  const std::size_t size = element_size(program, *text);
  const std::uint64_t index = program.constant(operands[1]).bits;
  if (size != bits_of(instr.rep) / 8 || index >= text->bytes.size() / size) return kUnknown;
  std::uint64_t bits = 0;
  std::memcpy(&bits, text->bytes.data() + index * size, size);
  return program.number(instr.rep, bits);
}

Value fold_check(Builder& builder, std::span<const Value> operands) {
  if (!is_constant(operands[0])) return kUnknown;
  if (builder.program().constant(operands[0]).bits == 0) builder.raise(operands[1]);
  return operands[0];
}

// The record that `fields` were all just taken from, if there is one.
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
  value = without_narrowing(body, value);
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
  if (instr.op == Op::New && program[instr.layout()].alias_class == 0) {
    return {instr.layout(), kNone<FunctionId>, body.operands(instr)};
  }
  return {};
}

FunctionId code_in(const Program& program, std::span<const Value> fields) {
  if (fields.empty() || !is_constant(fields[0])) return kNone<FunctionId>;
  const Constant& first = program.constant(fields[0]);
  return first.kind == ConstantKind::Code ? first.function : kNone<FunctionId>;
}

Value negated_by(const Builder& builder, Value truth) {
  if (is_constant(truth) || builder.body().instrs[truth].op != Op::Xor) return kUnknown;
  const std::span<const Value> operands = builder.body().operands(truth);
  const bool by_one = is_constant(operands[1]) && builder.program().constant(operands[1]).bits == 1;
  return by_one ? operands[0] : kUnknown;
}

Value fold_allocation(Builder& builder, const Instr& instr, std::span<const Value> operands) {
  Program& program = builder.program();
  if (instr.op == Op::Closure && std::ranges::all_of(operands, is_constant)) {
    return program.intern(
        Constant{.kind = ConstantKind::Closure, .function = instr.function(), .fields = operands});
  }
  if (instr.op != Op::New || program[instr.layout()].alias_class != 0) return kUnknown;
  if (std::ranges::all_of(operands, is_constant)) {
    return program.intern(
        Constant{.kind = ConstantKind::Record, .layout = instr.layout(), .fields = operands});
  }
  return original_record(builder.body(), instr.layout(), operands);
}

Value fold(Builder& builder, Instr& instr, std::span<Value> operands) {
  const Op op = instr.op;
  if (op == Op::Field || op == Op::Tag) return fold_field(builder, instr, operands[0]);
  if (op == Op::Equal) return fold_equal(builder, instr, operands);
  if (op >= Op::Add && op <= Op::Bitcast) return fold_integer(builder, instr, operands);
  if (op >= Op::RealAdd && op <= Op::RealResize) return fold_real(builder, instr, operands);
  if (op == Op::Check) return fold_check(builder, operands);
  if (op == Op::IsImmediate) return fold_is_immediate(builder, operands[0]);
  if (op == Op::Length) return fold_length(builder, operands[0]);
  if (op == Op::Element) return fold_element(builder, instr, operands);
  if (op == Op::Narrow) {
    // A frozen array stays narrowed, so that reading the vector follows the writing of the array.
    const Shape shape = shape_of(builder.program(), builder.body(), operands[0]);
    // So does an immediate, which stands in for the argument of a constructor that is not there.
    if (is_constant(operands[0]) ? is_known_object(builder, operands[0]) : !shape.fields.empty())
      return operands[0];
  }
  return kUnknown;
}

bool can_call(const Program& program, FunctionId code, const Body& caller,
              std::span<const Value> operands, std::span<const Rep> results) {
  const Function& callee = program.functions[code];
  const auto rep_of = [&](Value operand) { return program.rep_of(caller, operand); };
  return std::ranges::equal(callee.results, results) &&
         std::ranges::equal(callee.body.param_reps(), operands, {}, {}, rep_of);
}

bool can_call(const Program& program, FunctionId code, const Function& caller, BlockId block,
              Value application) {
  const Body& body = caller.body;
  std::vector<Rep> results = caller.results;
  if (body.instrs[application].op != Op::TailApply) {
    results.clear();
    for (const Value result : results_of(body, block, application))
      results.push_back(body.instrs[result].rep);
  }
  return can_call(program, code, body, body.operands(application), results);
}

}  // namespace simile::ssa
