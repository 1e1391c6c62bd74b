// The Builder's instructions: sharing, memory and calls.
#include "middle/ssa/builder.h"

#include <algorithm>
#include <array>
#include <bit>

#include "middle/ssa/fold.h"
#include "support/hash.h"

namespace simile::ssa {
namespace {

std::uint64_t hash_of(const Instr& instr, std::span<const Value> operands) {
  const std::uint64_t head = static_cast<std::uint64_t>(instr.op) |
                             (std::uint64_t{instr.field} << 8U) | (std::uint64_t{instr.ref} << 24U);
  return hash_ids(hash_combine(0, head), operands);
}

Instr call_of(FunctionId function, Op direct, Op indirect) {
  if (function == kNone<FunctionId>) return {.op = indirect};
  return {.op = direct, .ref = index_of(function)};
}

}  // namespace

Builder::Builder(Program& program, std::span<const Type> params, std::size_t expected_size)
    : program_(program), shared_(std::bit_ceil(expected_size + 8)) {
  body_.instrs.reserve(expected_size);
  body_.operand_pool.reserve(2 * expected_size);
  const std::size_t blocks = expected_size / 3 + 1;
  body_.blocks.reserve(blocks);
  body_.edge_pool.reserve(blocks);
  labels_.reserve(blocks);
  incoming_.reserve(blocks);
  memory_at_end_.reserve(blocks);
  dominator_tree_.reserve(blocks);
  dominators_.reserve(blocks);
  start_block(kNone<BlockId>);
  for (const Type type : params) append({.op = Op::Param, .type = type}, {});
  body_.blocks[current_].param_count = static_cast<std::uint32_t>(params.size());
}

Values Builder::params() const {
  Values values;
  values.reserve(body_.params().size());
  for (const Value param : body_.params()) values.push_back(param);
  return values;
}

Value Builder::append(Instr instr, std::span<const Value> operands) {
  if (!open_) return dummy(instr.type);
  instr.position = position;
  instr.first_operand = static_cast<std::uint32_t>(body_.operand_pool.size());
  instr.operand_count = static_cast<std::uint32_t>(operands.size());
  for (const Value operand : operands) body_.operand_pool.push_back(operand);
  return body_.instrs.add(instr);
}

Value Builder::emit(Instr instr, std::span<const Value> operands) {
  // No value has that type, so this code is dead. If the read stayed, a pass could hoist it to
  // where it does run.
  if (has(instr.op, kLooksInside) && type_of(operands[0]) == kNoValue) unreachable();
  if (!open_) return dummy(instr.type);
  if (!has(instr.op, kShares)) {
    const Value folded = fold_allocation(*this, instr, operands);
    return folded != kNone<Value> ? folded : access_memory(instr, operands);
  }
  std::array<Value, 2> storage{};
  const std::span<Value> resolved(storage.data(), operands.size());
  for (std::size_t i = 0; i < operands.size(); ++i) resolved[i] = resolve(operands[i]);
  if (instr.op == Op::Narrow)
    resolved[1] = operands[1];  // Resolving would make every guard a constant.
  const Value folded = fold(*this, instr, resolved);
  if (!open_) return dummy(instr.type);
  if (folded != kNone<Value>) return folded;
  if (has(instr.op, kRaises) && handler != kNone<Label>) {
    return emit_under_handler(instr, resolved);
  }
  if (!program_.ignores_rounding(instr.op)) return append(instr, resolved);
  const Value value = share(instr, resolved);
  if (instr.op == Op::Check) {
    const Value negated = negated_by(program_, body_, resolved[0]);
    learn({negated == kNone<Value> ? resolved[0] : negated,
           program_.boolean(negated == kNone<Value>)});
  }
  return value;
}

Value Builder::share(const Instr& instr, std::span<const Value> operands) {
  if (2 * shared_count_ >= shared_.size()) grow_shared();
  const std::size_t mask = shared_.size() - 1;
  std::size_t at = hash_of(instr, operands) & mask;
  for (; shared_[at].value != kNone<Value>; at = (at + 1) & mask) {
    const Instr& known = body_.instrs[shared_[at].value];
    if (known.op == instr.op && known.ref == instr.ref && known.field == instr.field &&
        known.type == instr.type && std::ranges::equal(body_.operands(known), operands)) {
      if (dominates_here(shared_[at].block)) return shared_[at].value;
      --shared_count_;
      break;
    }
  }
  ++shared_count_;
  shared_[at] = {append(instr, operands), current_};
  return shared_[at].value;
}

void Builder::grow_shared() {
  std::vector<Knowledge> larger(4 * shared_.size());
  const std::size_t mask = larger.size() - 1;
  for (const Knowledge& entry : shared_) {
    if (entry.value == kNone<Value>) continue;
    std::size_t at = hash_of(body_.instrs[entry.value], body_.operands(entry.value)) & mask;
    while (larger[at].value != kNone<Value>) at = (at + 1) & mask;
    larger[at] = entry;
  }
  shared_ = std::move(larger);
}

// A raising instruction leaves the function, so under a handler it is spelled as a branch.
Value Builder::emit_under_handler(const Instr& instr, std::span<const Value> operands) {
  const Label fine = new_label();
  const Label fails = new_label();
  if (instr.op == Op::Check) {
    branch(operands[0], fine, fails);
  } else {
    branch(test(forms_of(instr.op)->overflows, operands[0], operands[1]), fails, fine);
  }
  if (begin(fails)) raise(instr.op == Op::Check ? operands[1] : program_.overflow);
  begin(fine);
  if (instr.op == Op::Check) return kNone<Value>;
  return binary(forms_of(instr.op)->wrapping, operands[0], operands[1]);
}

Value Builder::access_memory(const Instr& instr, std::span<const Value> operands) {
  const auto location = [&](bool is_indexed) {
    return Location{operands[0], is_indexed ? operands[1] : kNone<Value>,
                    program_[instr.layout()].object, instr.field};
  };
  const Op op = instr.op;
  if (program_.handles_signals && (has(op, kSafepoint) || !has_final_safepoints)) memory_.clear();
  if (op == Op::Load || op == Op::LoadElement) {
    const Location place = location(op == Op::LoadElement);
    Value value = memory_.find(place);
    if (value == kNone<Value>) memory_.remember(place, value = append(instr, operands));
    return value;
  }
  const Value value = append(instr, operands);
  if (op == Op::Store || op == Op::StoreElement) {
    memory_.overwrite(location(op == Op::StoreElement), operands.back());
  } else if (has(op, kClobbers) && !(op == Op::CallC && program_[instr.import()].is_pure)) {
    memory_.clear();
  }
  return value;
}

Value Builder::read(Op op, LayoutId layout, std::size_t field,
                    std::initializer_list<Value> operands) {
  return emit({.op = op,
               .field = static_cast<std::uint16_t>(field),
               .type = program_[layout].fields[field],
               .ref = index_of(layout)},
              operands);
}

Value Builder::make(LayoutId layout, std::span<const Value> fields) {
  return emit({.op = Op::New, .type = program_[layout].type(), .ref = index_of(layout)}, fields);
}

FunctionId Builder::open_closure(Values& operands) const {
  const Shape closure = shape_of(program_, body_, operands[0]);
  if (closure.function == kNone<FunctionId>)
    return program_.classes[type_of(operands[0]).object()].code;
  operands.erase(operands.begin());
  operands.insert(operands.begin(), closure.fields.begin(), closure.fields.end());
  return closure.function;
}

void Builder::call(FunctionId function, std::span<const Value> operands,
                   std::span<const Type> types, Values& results) {
  results.clear();
  memory_.clear();
  if (open_ && handler != kNone<Label>) {
    return try_call(call_of(function, Op::TryCall, Op::TryApply), operands, types, results);
  }
  const std::array call{append(call_of(function, Op::Call, Op::Apply), operands)};
  for (const Type type : types) {
    const auto field = static_cast<std::uint16_t>(results.size());
    results.push_back(append({.op = Op::Result, .field = field, .type = type}, call));
  }
}

void Builder::try_call(Instr instr, std::span<const Value> operands, std::span<const Type> types,
                       Values& results) {
  const Label returns = new_label();
  end_block(instr, operands);
  add_edge(returns, 0, {});
  add_edge(handler, 0, {});
  begin(returns);
  body_.blocks[current_].param_count = static_cast<std::uint32_t>(types.size());
  for (const Type type : types) results.push_back(append({.op = Op::Param, .type = type}, {}));
}

void Builder::tail_call(FunctionId function, std::span<const Value> operands) {
  if (open_) end_block(call_of(function, Op::TailCall, Op::TailApply), operands);
}

}  // namespace simile::ssa
