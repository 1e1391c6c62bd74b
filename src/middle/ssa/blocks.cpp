// The Builder's control flow: labels, edges, dominators and what each edge implies.
#include <algorithm>
#include <array>

#include "middle/ssa/builder.h"
#include "middle/ssa/fold.h"

namespace simile::ssa {

// It notes the new block's dominators, so that `dominates_here` is one lookup. The last block may
// lie far off in a deep tree, so it notes only the nearest few, to keep the time linear.
BlockId Builder::start_block(BlockId dominator) {
  constexpr std::uint32_t kMaxNoted = 32;
  current_ = body_.blocks.add({.first = body_.instrs.size()});
  memory_at_end_.add({});
  dominator_tree_.add(dominator);
  const std::uint32_t depth = dominator_tree_.depth(current_);
  const std::uint32_t noted_end = std::exchange(noted_end_, depth + 1);
  if (dominators_.size() <= depth) dominators_.resize(depth + 1);
  BlockId block = current_;
  for (std::uint32_t at = depth;; --at, block = dominator_tree_.parent(block)) {
    if (at >= noted_from_ && at < noted_end && dominators_[at] == block) break;
    dominators_[at] = block;
    if (at == 0 || depth - at == kMaxNoted) {
      noted_from_ = at;
      break;
    }
  }
  open_ = true;
  return current_;
}

bool Builder::dominates_here(BlockId block) const {
  const std::uint32_t depth = dominator_tree_.depth(block);
  if (depth < noted_from_) return dominator_tree_.ancestor_at(current_, depth) == block;
  return depth < noted_end_ && dominators_[depth] == block;
}

void Builder::end_block(Instr instr, std::span<const Value> operands) {
  append(instr, operands);
  Block& block = body_.blocks[current_];
  block.end = body_.instrs.size();
  block.first_edge = static_cast<std::uint32_t>(body_.edge_pool.size());
  block.edge_count = 0;
  memory_at_end_[current_] = memory_;
  open_ = false;
}

void Builder::add_edge(Label label, std::uint64_t value, Fact fact) {
  LabelState& state = labels_[label];
  const auto edge = static_cast<std::uint32_t>(body_.edge_pool.size());
  body_.edge_pool.push_back({state.block, value});
  ++body_.blocks[current_].edge_count;
  incoming_.push_back({current_, edge, state.newest, fact});
  state.newest = static_cast<std::uint32_t>(incoming_.size() - 1);
}

void Builder::learn(Fact fact) {
  if (fact.value == kNone<Value> || is_constant(fact.value)) return;
  if (facts_.size() <= index_of(fact.value)) facts_.resize(2 * std::size_t{body_.instrs.size()});
  facts_[fact.value] = {fact.equals, current_};
  if (body_.instrs[fact.value].op == Op::Equal && program_.constant(fact.equals).bits != 0) {
    const std::span<const Value> sides = body_.operands(fact.value);
    if (is_constant(sides[1])) learn({sides[0], sides[1]});
  }
}

Value Builder::resolve(Value value) const {
  if (index_of(value) >= facts_.size()) return value;
  const Knowledge& known = facts_[value];
  return known.value != kNone<Value> && dominates_here(known.block) ? known.value : value;
}

bool Builder::begin(Label label, Values* arguments) {
  if (labels_[label].newest == kNoLink) return false;
  const Incoming incoming = incoming_[labels_[label].newest];
  if (incoming.older != kNoLink) return begin_join(label, arguments, /*is_loop=*/false);
  if (incoming.from == current_ && last_of(current_).op == Op::Jump) {
    resume_last_block(arguments);
  } else {
    enter_from(incoming, arguments);
  }
  return true;
}

bool Builder::begin_loop(Label label, Values* arguments, std::span<const Type> types) {
  return labels_[label].newest != kNoLink && begin_join(label, arguments, /*is_loop=*/true, types);
}

// The jump just made is the only way in, so it is taken back.
void Builder::resume_last_block(Values* arguments) {
  const Instr jump = last_of(current_);
  if (arguments != nullptr) {
    const std::span<const Value> passed = body_.operands(jump);
    arguments->assign(passed.begin(), passed.end());
  }
  body_.operand_pool.resize(jump.first_operand);
  body_.instrs.resize(body_.instrs.size() - 1);
  body_.edge_pool.pop_back();
  open_ = true;
}

void Builder::enter_from(const Incoming& incoming, Values* arguments) {
  Instr& last = last_of(incoming.from);
  if (arguments != nullptr) arguments->clear();
  if (last.op == Op::Jump) {
    const std::span<const Value> passed = body_.operands(last);
    if (arguments != nullptr) arguments->assign(passed.begin(), passed.end());
    last.operand_count = 0;
  }
  const bool catches =
      has(last.op, kTries) && incoming.edge != body_.blocks[incoming.from].first_edge;
  body_.edge_pool[incoming.edge].target = start_block(incoming.from);
  if (catches) {
    body_.blocks[current_].param_count = 1;
    arguments->push_back(append({.op = Op::Param, .type = kException}, {}));
  }
  memory_ = memory_at_end_[incoming.from];
  learn(incoming.fact);
}

void Builder::split_critical_edges(Label label) {
  for (std::uint32_t link = labels_[label].newest; link != kNoLink; link = incoming_[link].older) {
    Incoming& incoming = incoming_[link];
    if (last_of(incoming.from).op == Op::Jump) continue;
    Values exception;
    enter_from(incoming, &exception);
    end_block({.op = Op::Jump}, exception);
    incoming.from = current_;
    incoming.edge = static_cast<std::uint32_t>(body_.edge_pool.size());
    body_.edge_pool.push_back({});
    body_.blocks[current_].edge_count = 1;
  }
}

bool Builder::begin_join(Label label, Values* arguments, bool is_loop,
                         std::span<const Type> types) {
  split_critical_edges(label);
  const std::uint32_t newest = labels_[label].newest;
  BlockId dominator = incoming_[newest].from;
  memory_ = memory_at_end_[dominator];
  if (is_loop) memory_.clear();
  for (std::uint32_t link = newest; link != kNoLink; link = incoming_[link].older) {
    dominator = dominator_tree_.common(dominator, incoming_[link].from);
    memory_.intersect(memory_at_end_[incoming_[link].from]);
  }
  const BlockId block = start_block(dominator);
  labels_[label].block = block;
  for (std::uint32_t link = newest; link != kNoLink; link = incoming_[link].older) {
    body_.edge_pool[incoming_[link].edge].target = block;
  }
  if (arguments != nullptr) make_params(label, *arguments, is_loop, types);
  return true;
}

// An argument that every jump agrees on needs no parameter. A parameter of a join has the
// narrowest type that fits all its arguments.
void Builder::make_params(Label label, Values& arguments, bool is_loop,
                          std::span<const Type> types) {
  const std::uint32_t newest = labels_[label].newest;
  const auto each_jump = [&](auto visit) {
    for (std::uint32_t link = newest; link != kNoLink; link = incoming_[link].older) {
      visit(last_of(incoming_[link].from));
    }
  };
  const std::span<const Value> sample = body_.operands(last_of(incoming_[newest].from));
  arguments.assign(sample.begin(), sample.end());
  Values& pool = body_.operand_pool;
  std::uint32_t kept = 0;
  for (std::uint32_t i = 0; i < arguments.size(); ++i) {
    bool varies = is_loop;
    each_jump([&](const Instr& jump) { varies |= pool[jump.first_operand + i] != arguments[i]; });
    if (!varies) continue;
    Type type = types.empty() ? type_of(arguments[i]) : types[i];
    each_jump([&](const Instr& jump) {
      const Value passed = pool[jump.first_operand + kept] = pool[jump.first_operand + i];
      if (type.is_pointer() && types.empty()) type = program_.classes.join(type, type_of(passed));
    });
    arguments[i] = append({.op = Op::Param, .type = type}, {});
    ++kept;
  }
  each_jump([&](Instr& jump) { jump.operand_count = kept; });
  body_.blocks[current_].param_count = kept;
}

void Builder::jump(Label label, std::span<const Value> arguments) {
  if (!open_) return;
  end_block({.op = Op::Jump}, arguments);
  add_edge(label, 0, {});
}

void Builder::branch(Value condition, Label if_true, Label if_false) {
  if (!open_) return;
  condition = resolve(condition);
  if (is_constant(condition)) {
    jump(program_.constant(condition).bits != 0 ? if_true : if_false);
  } else if (if_true == if_false) {
    jump(if_true);
  } else if (const Value negated = negated_by(program_, body_, condition);
             negated != kNone<Value>) {
    branch(negated, if_false, if_true);  // NOLINT(readability-suspicious-call-argument)
  } else {
    end_block({.op = Op::Branch}, std::array{condition});
    add_edge(if_true, 0, {condition, program_.boolean(true)});
    add_edge(if_false, 0, {condition, program_.boolean(false)});
  }
}

void Builder::require(Value condition, Label otherwise) {
  const Label holds = new_label();
  branch(condition, holds, otherwise);
  begin(holds);
}

void Builder::dispatch(Value subject, std::span<const Case> cases, Label otherwise) {
  if (!open_) return;
  subject = resolve(subject);
  // The cases of a pointer are immediates.
  if (type_of(subject).is_pointer() && !type_of(subject).may_be_immediate()) return jump(otherwise);
  std::vector<Case> distinct;
  for (const Case& one : cases) {
    if (one.label != otherwise) distinct.push_back(one);
  }
  if (is_constant(subject) || distinct.empty()) {
    for (const Case& one : distinct) {
      if (program_.number(rep_of(subject), one.value) == subject) return jump(one.label);
    }
    return jump(otherwise);
  }
  const Rep rep = rep_of(subject);
  if (distinct.size() == 1) {
    const Value matches = test(Op::Equal, subject, program_.number(rep, distinct[0].value));
    return branch(matches, distinct[0].label, otherwise);
  }
  std::ranges::sort(distinct, {}, &Case::value);
  end_block({.op = Op::Switch}, std::array{subject});
  for (const Case& one : distinct) {
    add_edge(one.label, one.value, {subject, program_.number(rep, one.value)});
  }
  add_edge(otherwise, 0, {});
}

void Builder::return_values(std::span<const Value> results) {
  if (open_) end_block({.op = Op::Return}, results);
}

void Builder::raise(Value exception) {
  append({.op = Op::Origin}, {});
  pass_on(exception);
}

void Builder::pass_on(Value exception) {
  if (handler != kNone<Label>) {
    jump(handler, std::array{exception});
  } else if (open_) {
    end_block({.op = Op::Raise}, std::array{exception});
  }
}

void Builder::unreachable() {
  if (open_) end_block({.op = Op::Unreachable}, {});
}

}  // namespace simile::ssa
