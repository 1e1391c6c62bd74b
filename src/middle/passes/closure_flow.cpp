#include "middle/passes/closure_flow.h"

#include <algorithm>

namespace simile::ssa {

ClosureFlow::ClosureFlow(const Program& program)
    : program_(program),
      constants_(program.constant_count(), kNone<Node>),
      applications_(program.functions.size()) {
  for (const Function& function : program.functions) {
    signatures_.add(id_at<Node>(sets_.size()));
    if (!function.is_live()) continue;
    for (std::size_t i = 0; i < function.body.params().size() + function.results.size(); ++i)
      fresh();
  }
  for (std::uint32_t i = 0; i < program.globals.size(); ++i) globals_.add(fresh());
  for (std::uint32_t i = 0; i < constants_.size(); ++i) {
    const Constant& constant = program.constant(Program::constant_at(i));
    const auto holds_code = [&](Value field) {
      return node_of(field) != kNone<Node> || program.constant(field).kind == ConstantKind::Code;
    };
    if (constant.kind == ConstantKind::Record && std::ranges::any_of(constant.fields, holds_code)) {
      constants_[i] = make(constant.layout, constant.fields);
    }
  }
  for (const FunctionId function : program.functions.ids()) {
    if (program.functions[function].is_live()) visit(function);
  }
}

std::vector<ClosureFlow::Guess> ClosureFlow::guesses(FunctionId function) {
  std::vector<Guess> found;
  for (const Application& application : applications_[function]) {
    const Set& closures = sets_[find(application.closure)];
    if (closures.callee_count == 0 || closures.callee_count > kMaxCallees) continue;
    found.push_back({application.instr,
                     {closures.callees.begin(), closures.callees.begin() + closures.callee_count}});
  }
  return found;
}

ClosureFlow::Node ClosureFlow::fresh() { return sets_.add({id_at<Node>(sets_.size())}); }

ClosureFlow::Node ClosureFlow::find(Node node) {
  while (sets_[node].parent != node) node = sets_[node].parent = sets_[sets_[node].parent].parent;
  return node;
}

void ClosureFlow::merge_callees(Set& into, const Set& from) {
  if (from.callee_count > kMaxCallees) into.callee_count = from.callee_count;
  for (std::uint32_t i = 0; i < from.callee_count && into.callee_count <= kMaxCallees; ++i) {
    if (std::count(into.callees.begin(), into.callees.begin() + into.callee_count,
                   from.callees[i]) > 0)
      continue;
    if (into.callee_count < kMaxCallees) into.callees[into.callee_count] = from.callees[i];
    ++into.callee_count;
  }
}

void ClosureFlow::unify(Node left, Node right) {
  if (left == kNone<Node> || right == kNone<Node>) return;
  for (pending_.emplace_back(left, right); !pending_.empty();) {
    Node kept = find(pending_.back().first);
    Node merged = find(pending_.back().second);
    pending_.pop_back();
    if (kept == merged) continue;
    if (sets_[kept].parts.size() < sets_[merged].parts.size()) std::swap(kept, merged);
    sets_[merged].parent = kept;
    merge_callees(sets_[kept], sets_[merged]);
    std::vector<Part>& parts = sets_[kept].parts;
    for (const Part& other : std::exchange(sets_[merged].parts, {})) {
      const auto same = std::ranges::lower_bound(parts, other.key, {}, &Part::key);
      if (same != parts.end() && same->key == other.key) {
        pending_.emplace_back(same->node, other.node);
      } else {
        parts.insert(same, other);
      }
    }
  }
}

ClosureFlow::Node ClosureFlow::part(Node whole, Role role, std::uint32_t index, LayoutId layout) {
  if (whole == kNone<Node>) return whole;
  std::uint64_t shape = 0;
  if (role == Role::Field) {
    const ClassId record = program_.classes[program_[layout].object].serves_as;
    shape = index_of(record == ClassId::None ? program_[layout].object : record);
  }
  const std::uint64_t key = (shape << 24U) | (index << 2U) | static_cast<std::uint64_t>(role);
  whole = find(whole);
  const std::vector<Part>& parts = sets_[whole].parts;
  const auto same = std::ranges::lower_bound(parts, key, {}, &Part::key);
  if (same != parts.end() && same->key == key) return same->node;
  const std::ptrdiff_t at = same - parts.begin();
  const Node made = fresh();
  sets_[whole].parts.insert(sets_[whole].parts.begin() + at, {key, made});
  return made;
}

ClosureFlow::Node ClosureFlow::param(FunctionId function, std::size_t i) const {
  return id_at<Node>(index_of(signatures_[function]) + i);
}

ClosureFlow::Node ClosureFlow::result(FunctionId function, std::size_t i) const {
  return param(function, program_.functions[function].body.params().size() + i);
}

ClosureFlow::Node ClosureFlow::node_of(Value value) {
  if (is_constant(value)) return constants_[Program::constant_index(value)];
  if (values_[value] == kNone<Node> && body_->instrs[value].rep() == Rep::Ptr)
    values_[value] = fresh();
  return values_[value];
}

ClosureFlow::Node ClosureFlow::make(LayoutId layout, std::span<const Value> fields) {
  const FunctionId code = program_.classes[program_[layout].object].code;
  if (code != kNone<FunctionId>) return make_closure(code, layout, fields);
  const Node record = fresh();
  for (std::uint32_t i = 0; i < fields.size(); ++i) {
    const Node field = node_of(fields[i]);
    if (field != kNone<Node>) unify(part(record, Role::Field, i, layout), field);
  }
  return record;
}

// What it captured goes straight to its code, and so is not mixed with what other closures did.
ClosureFlow::Node ClosureFlow::make_closure(FunctionId code, LayoutId layout,
                                            std::span<const Value> fields) {
  const Function& function = program_.functions[code];
  const Node closure = fresh();
  if (!function.is_live()) return closure;
  sets_[closure].callees[sets_[closure].callee_count++] = code;
  for (std::uint32_t i = 1; i < fields.size(); ++i) {
    const Node field = node_of(fields[i]);
    if (field != kNone<Node>) unify(part(param(code, 0), Role::Field, i, layout), field);
  }
  for (std::uint32_t i = 1; i < function.body.params().size(); ++i) {
    if (function.body.instrs[id_at<Value>(i)].rep() == Rep::Ptr)
      unify(part(closure, Role::Argument, i), param(code, i));
  }
  for (std::uint32_t i = 0; i < function.results.size(); ++i) {
    if (function.results[i].is_pointer()) unify(part(closure, Role::Result, i), result(code, i));
  }
  return closure;
}

void ClosureFlow::visit_access(Value value, const Instr& instr, std::span<const Value> operands) {
  using enum Op;
  const Op op = instr.op;
  if (op == CopyElements) {
    for (std::uint32_t i = 0; i < program_[instr.layout()].fields.size(); ++i) {
      unify(part(node_of(operands[0]), Role::Element, i),
            part(node_of(operands[2]), Role::Element, i));
    }
    return;
  }
  const bool writes = has(op, kWrites);
  if (program_.rep_of(*body_, writes ? operands.back() : value) != Rep::Ptr) return;
  const Node place = op == GetGlobal || op == SetGlobal
                         ? globals_[instr.global()]
                         : part(node_of(operands[0]),
                                program_[instr.layout()].is_sequence ? Role::Element : Role::Field,
                                instr.field, instr.layout());
  if (writes) {
    unify(place, node_of(operands.back()));
  } else {
    values_[value] = place;
  }
}

void ClosureFlow::visit_call(FunctionId function, BlockId block, Value value) {
  const Instr& instr = body_->instrs[value];
  const std::span<const Value> operands = body_->operands(instr);
  const bool is_direct = names_function(instr.op);
  const Node closure = is_direct ? kNone<Node> : node_of(operands[0]);
  if (closure != kNone<Node>) applications_[function].push_back({value, closure});
  for (std::uint32_t i = is_direct ? 0 : 1; i < operands.size(); ++i) {
    const Node argument = node_of(operands[i]);
    if (argument != kNone<Node>)
      unify(is_direct ? param(instr.function(), i) : part(closure, Role::Argument, i), argument);
  }
  const auto receive = [&](std::uint32_t i, Node receiver) {
    if (receiver != kNone<Node>)
      unify(is_direct ? result(instr.function(), i) : part(closure, Role::Result, i), receiver);
  };
  if (has(instr.op, kLeaves)) {
    const Types& types = program_.functions[function].results;
    for (std::uint32_t i = 0; i < types.size(); ++i)
      receive(i, types[i].is_pointer() ? result(function, i) : kNone<Node>);
    return;
  }
  const IdRange<Value> results = results_of(*body_, block, value);
  for (std::uint32_t i = 0; i < results.size(); ++i) receive(i, node_of(results[i]));
}

void ClosureFlow::visit(FunctionId function) {
  using enum Op;
  body_ = &program_.functions[function].body;
  values_.assign(body_->instrs.size(), kNone<Node>);
  for (const Value value : body_->params()) {
    if (body_->instrs[value].rep() == Rep::Ptr) values_[value] = param(function, index_of(value));
  }
  for (const BlockId block : body_->blocks.ids()) {
    for (const Value value : body_->blocks[block].all()) {
      const Instr& instr = body_->instrs[value];
      const std::span<const Value> operands = body_->operands(instr);
      const Op op = instr.op;
      if (names_function(op) || applies_closure(op)) {
        visit_call(function, block, value);
      } else if (op == New || has(op, kRetypes)) {
        values_[value] = op == New ? make(instr.layout(), operands) : node_of(operands[0]);
      } else if ((info_of(op).names == Names::Layout && op != NewSequence) ||
                 info_of(op).names == Names::Global) {
        visit_access(value, instr, operands);
      } else if (op == Jump || op == Return) {
        for (std::size_t i = 0; i < operands.size(); ++i) {
          unify(op == Return ? result(function, i)
                             : node_of(body_->blocks[body_->edges(block)[0].target].params()[i]),
                node_of(operands[i]));
        }
      }
    }
  }
}

}  // namespace simile::ssa
