#include "middle/ssa/copier.h"

namespace simile::ssa {

Copier::Copier(Builder& code, const Function& source)
    : code_(code),
      program_(code.program()),
      source_(source),
      old_(source.body),
      site_(code.position),
      values_(old_.instrs.size()),
      first_label_(index_of(code.new_label())) {
  if (old_.blocks.size() == 1) return;
  is_header_.resize(old_.blocks.size());
  for (const BlockId block : old_.blocks.ids()) {
    code.new_label();
    if (old_.blocks[block].edge_count != 1) continue;
    const BlockId target = old_.edges(block)[0].target;
    if (target <= block) is_header_[index_of(target)] = true;
  }
}

void Copier::copy(std::span<const Value> arguments, std::span<const BlockId> order) {
  for (std::size_t i = 0; i < arguments.size(); ++i) set(old_.params()[i], arguments[i]);
  for (std::uint32_t i = 0; i < old_.blocks.size(); ++i) {
    const BlockId block = order.empty() ? id_at<BlockId>(i) : order[i];
    block_ = block;
    if (i == 0 || enter(block)) copy_begun(block, {});
  }
}

void Copier::copy_begun(BlockId block, std::span<const Value> params) {
  block_ = block;
  for (std::size_t i = 0; i < params.size(); ++i) set(old_.blocks[block].params()[i], params[i]);
  copy_body(block);
  if (!code_.is_open()) return;
  instr_ = old_.blocks[block].last();
  move_to(old_.instrs[instr_].position);
  copy_end(block, old_.instrs[instr_]);
}

// Library code takes the position of the user's call that it replaces.
std::uint32_t Copier::inlined(std::uint32_t position) {
  if (!is_users(position)) return site_;
  if (std::exchange(last_position_, position) != position) {
    // A call placed at the very start of a function comes from a wrapper that the compiler made for
    // it. A backtrace would show the function twice if that counted as a frame.
    if (!is_entry_)
      is_entry_ = !Places::is_inlined(site_) && program_.places.starts_function(site_);
    last_inlined_ = *is_entry_ ? position : program_.places.add({position, site_});
  }
  return last_inlined_;
}

void Copier::move_past_tail_call(FunctionId callee) {
  const bool is_library =
      callee != kNone<FunctionId> && !is_users(program_.functions[callee].position);
  if (!is_library) code_.position = site_;
}

void Copier::relabel(BlockId block) {
  for (std::uint32_t i = labels_.size(); i < old_.blocks.size(); ++i)
    labels_.add(id_at<Label>(first_label_ + i));
  labels_[block] = code_.new_label();
}

bool Copier::begin(BlockId block, Values& arguments) {
  return is_header_[index_of(block)]
             ? code_.begin_loop(label_of(block), &arguments, loop_types(block))
             : code_.begin(label_of(block), &arguments);
}

bool Copier::enter(BlockId block) {
  if (!begin(block, arguments_)) return false;
  const IdRange<Value> params = old_.blocks[block].params();
  for (std::size_t i = 0; i < params.size(); ++i) set(params[i], arguments_[i]);
  return true;
}

void Copier::copy_body(BlockId block) {
  for (const Value old : old_.blocks[block].body()) {
    if (!code_.is_open()) return;
    const Instr& instr = old_.instrs[old];
    instr_ = old;
    move_to(instr.position);
    if (instr.op == Op::Call || instr.op == Op::Apply) {
      copy_call(old);
    } else if (instr.op != Op::Result) {
      set(old, copy_instr(old, instr));
    }
  }
}

void Copier::copy_moved(Value old) {
  const std::uint32_t here = code_.position;
  move_to(old_.instrs[old].position);
  set(old, Copier::copy_instr(old, old_.instrs[old]));
  code_.position = here;
}

Values& Copier::operands_of(const Instr& instr) {
  operands_.clear();
  for (const Value operand : old_.operands(instr)) operands_.push_back(get(operand));
  return operands_;
}

Value Copier::copy_instr(Value /*old*/, const Instr& instr) {
  return code_.emit(instr, operands_of(instr));
}

void Copier::copy_call(Value old) {
  const auto result = [&](std::size_t i) { return id_at<Value>(index_of(old) + 1 + i); };
  types_.clear();
  while (old_.instrs[result(types_.size())].op == Op::Result)
    types_.push_back(old_.instrs[result(types_.size())].type);
  call(callee_of(old_.instrs[old]), operands_of(old_.instrs[old]), types_, arguments_);
  for (std::size_t i = 0; i < types_.size() && code_.is_open(); ++i) set(result(i), arguments_[i]);
}

void Copier::copy_try(BlockId block, const Instr& end) {
  const std::span<const Edge> edges = old_.edges(block);
  const Label outer = std::exchange(code_.handler, label_of(edges[1].target));
  call(callee_of(end), operands_of(end), old_.param_types(edges[0].target), arguments_);
  code_.handler = outer;
  code_.jump(label_of(edges[0].target), arguments_);
}

void Copier::copy_choice(BlockId block, std::span<const Label> labels) {
  const Instr& end = old_.last(block);
  const std::span<const Edge> edges = old_.edges(block);
  const auto label = [&](std::size_t i) {
    return labels.empty() ? label_of(edges[i].target) : labels[i];
  };
  const Value subject = get(old_.operands(end)[0]);
  if (end.op == Op::Branch) return code_.branch(subject, label(0), label(1));
  std::vector<Case> cases;
  cases.reserve(edges.size());
  for (std::size_t i = 0; i + 1 < edges.size(); ++i) cases.push_back({edges[i].value, label(i)});
  code_.dispatch(subject, cases, label(edges.size() - 1));
}

void Copier::copy_end(BlockId block, const Instr& end) {
  using enum Op;
  const Op op = end.op;
  if (op == Jump) return jump(old_.edges(block)[0].target, old_.operands(end));
  if (op == Branch || op == Switch) return copy_choice(block, {});
  if (op == Return) return leave(operands_of(end));
  if (has(op, kLeaves)) return tail_call(callee_of(end), operands_of(end));
  if (has(op, kTries)) return copy_try(block, end);
  if (op == Raise) return code_.pass_on(get(old_.operands(end)[0]));
  code_.unreachable();
}

void Copier::jump(BlockId target, std::span<const Value> old_arguments) {
  arguments_.clear();
  for (const Value argument : old_arguments) arguments_.push_back(get(argument));
  code_.jump(label_of(target), arguments_);
}

void Copier::call(FunctionId callee, Values& operands, std::span<const Type> types,
                  Values& results) {
  code_.call(callee, operands, types, results);
}

void Copier::tail_call(FunctionId callee, Values& operands) { code_.tail_call(callee, operands); }

void Copier::leave(std::span<const Value> results) { code_.return_values(results); }

}  // namespace simile::ssa
