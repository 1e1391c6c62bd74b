#include "middle/passes/known_values.h"

#include "middle/passes/close.h"

namespace simile::ssa {

KnownValues::KnownValues(const Program& program)
    : program_(program),
      captured_(program.functions.size(), kNone<Node>),
      captured_counts_(program.functions.size()) {
  std::size_t count = 0;
  for (const Function& function : program.functions) {
    first_nodes_.add(id_at<Node>(count));
    count += function.results.size() + function.body.instrs.size();
  }
  nodes_.resize(count);
  note_constants();
  for (const FunctionId function : program.functions.ids()) {
    const Body& body = program.functions[function].body;
    for (const BlockId block : body.blocks.ids()) {
      for (const Value value : body.blocks[block].all()) visit(function, block, value);
    }
  }
  while (!changed_.empty()) {
    const Node node = changed_.back();
    changed_.pop_back();
    for (std::uint32_t at = nodes_[node].links; at != kNoLink; at = links_[at].next)
      follow(nodes_[node].fact, links_[at]);
  }
}

Value KnownValues::constant_of(FunctionId function, Value value) const {
  const Fact& fact = nodes_[node_of(function, value)].fact;
  // One that has been cast is the same object, but not of the same type.
  const Type type = program_.functions[function].body.instrs[value].type;
  const bool fits = fact.kind == Kind::Constant && program_.classes.fits(type_of(fact), type);
  return fits ? fact.value : kNone<Value>;
}

FunctionId KnownValues::code_of(FunctionId function, Value value) const {
  return code_of(is_constant(value) ? Fact{Kind::Constant, {}, value}
                                    : nodes_[node_of(function, value)].fact);
}

// Of a constant, a record or a closure.
Type KnownValues::type_of(const Fact& fact) const {
  if (fact.kind == Kind::Closure) return closure_type_of(program_, fact.function);
  return program_.type_of(program_.functions[fact.function].body, fact.value);
}

FunctionId KnownValues::code_of(const Fact& fact) const {
  if (fact.kind == Kind::Constant) return program_.classes[type_of(fact).object()].code;
  return fact.kind == Kind::Closure ? fact.function : kNone<FunctionId>;
}

KnownValues::Node KnownValues::result_of(FunctionId function, std::size_t i) const {
  return id_at<Node>(index_of(first_nodes_[function]) + i);
}

KnownValues::Node KnownValues::node_of(FunctionId function, Value value) const {
  return result_of(function, program_.functions[function].results.size() + index_of(value));
}

void KnownValues::join(Node node, Fact fact) {
  State& state = nodes_[node];
  if (fact.kind == Kind::Unreached || state.fact.kind == Kind::Unknown || state.fact == fact)
    return;
  if (state.fact.kind != Kind::Unreached) {
    const FunctionId code = code_of(fact);
    const bool is_same_code = code != kNone<FunctionId> && code == code_of(state.fact);
    fact = is_same_code ? Fact{Kind::Closure, code} : Fact{Kind::Unknown};
  }
  if (std::exchange(state.fact, fact) != fact && state.links != kNoLink) changed_.push_back(node);
}

void KnownValues::link(Node from, Link link) {
  if (nodes_[from].fact.kind != Kind::Unknown) {
    link.next = std::exchange(nodes_[from].links, static_cast<std::uint32_t>(links_.size()));
    links_.push_back(link);
  }
  follow(nodes_[from].fact, link);
}

void KnownValues::link(FunctionId function, Value from, Link link) {
  if (is_constant(from)) return follow({Kind::Constant, {}, from}, link);
  this->link(node_of(function, from), link);
}

void KnownValues::flow(FunctionId function, Value from, Node to) {
  if (nodes_[to].fact.kind != Kind::Unknown) link(function, from, {Link::Takes::Itself, {}, 0, to});
}

void KnownValues::follow(Fact fact, Link link) {
  if (fact.kind == Kind::Unreached || link.takes == Link::Takes::Itself) return join(link.to, fact);
  if (link.takes == Link::Takes::Narrowed) {
    const bool passes =
        fact.kind == Kind::Unknown || program_.classes.fits(type_of(fact), link.type);
    return join(link.to, passes ? fact : Fact{});
  }
  if (link.takes == Link::Takes::Field) return take_field(fact, link);
  const FunctionId code = code_of(fact);
  if (code == kNone<FunctionId> || link.index >= program_.functions[code].results.size() ||
      !program_.classes.fits(program_.functions[code].results[link.index], link.type))
    return join(link.to, {Kind::Unknown});
  this->link(result_of(code, link.index), {Link::Takes::Itself, {}, 0, link.to});
}

// After a cast, code may read an object as one of another shape.
void KnownValues::take_field(Fact fact, Link link) {
  std::span<const Value> fields;
  const Body& body = program_.functions[fact.function].body;
  if (fact.kind == Kind::Constant) fields = program_.constant(fact.value).fields;
  if (fact.kind == Kind::Record) fields = body.operands(fact.value);
  if (link.index < fields.size() &&
      program_.classes.fits(program_.type_of(body, fields[link.index]), link.type))
    return flow(fact.function, fields[link.index], link.to);
  if (fact.kind != Kind::Closure || link.index >= captured_counts_[fact.function])
    return join(link.to, {Kind::Unknown});
  this->link(id_at<Node>(index_of(captured_[fact.function]) + link.index),
             {Link::Takes::Itself, {}, 0, link.to});
}

// All the closures of one function share the nodes of their fields.
void KnownValues::note_closure(FunctionId function, FunctionId code,
                               std::span<const Value> fields) {
  if (captured_[code] == kNone<Node>) {
    captured_[code] = id_at<Node>(nodes_.size());
    captured_counts_[code] = static_cast<std::uint32_t>(fields.size());
    nodes_.resize(nodes_.size() + fields.size());
    for (const Value param : program_.functions[code].body.params())
      join(node_of(code, param),
           param == Value{0} ? Fact{Kind::Closure, code} : Fact{Kind::Unknown});
  }
  for (std::size_t i = 0; i < fields.size(); ++i)
    flow(function, fields[i], id_at<Node>(index_of(captured_[code]) + i));
}

void KnownValues::note_constants() {
  std::vector<bool> is_used(program_.constant_count());
  const auto use = [&](std::span<const Value> values) {
    for (const Value value : values) {
      if (is_constant(value)) is_used[Program::constant_index(value)] = true;
    }
  };
  for (const Function& function : program_.functions) {
    for (const Instr& instr : function.body.instrs) use(function.body.operands(instr));
  }
  for (std::uint32_t i = program_.constant_count(); i-- > 0;) {
    if (!is_used[i]) continue;
    const Constant& constant = program_.constant(Program::constant_at(i));
    use(constant.fields);
    const FunctionId code = program_.classes[constant.type.object()].code;
    if (code != kNone<FunctionId>) note_closure({}, code, constant.fields);
  }
}

void KnownValues::visit(FunctionId function, BlockId block, Value value) {
  const Body& body = program_.functions[function].body;
  const Instr& instr = body.instrs[value];
  const std::span<const Value> operands = body.operands(instr);
  const Node node = node_of(function, value);
  const Op op = instr.op;
  if (op == Op::Param || op == Op::Result) return;
  if (names_function(op) || applies_closure(op)) return visit_call(function, block, value);
  if (op == Op::Narrow)
    return link(function, operands[0], {Link::Takes::Narrowed, instr.type, 0, node});
  if (op == Op::Cast) return flow(function, operands[0], node);
  if (op == Op::Field)
    return link(function, operands[0], {Link::Takes::Field, instr.type, instr.field, node});
  if (op == Op::New && !program_[instr.layout()].is_mutable) {
    const FunctionId code = program_.classes[instr.type.object()].code;
    if (code == kNone<FunctionId>) return join(node, {Kind::Record, function, value});
    note_closure(function, code, operands);
    return join(node, {Kind::Closure, code});
  }
  join(node, {Kind::Unknown});
  for (std::size_t i = 0; i < operands.size() && (op == Op::Jump || op == Op::Return); ++i) {
    flow(function, operands[i],
         op == Op::Return
             ? result_of(function, i)
             : node_of(function, body.blocks[body.edges(block)[0].target].params()[i]));
  }
}

void KnownValues::visit_call(FunctionId function, BlockId block, Value value) {
  const Function& caller = program_.functions[function];
  const Instr& instr = caller.body.instrs[value];
  const std::span<const Value> operands = caller.body.operands(instr);
  const bool is_direct = names_function(instr.op);
  for (std::size_t i = 0; is_direct && i < operands.size(); ++i)
    flow(function, operands[i], node_of(instr.function(), id_at<Value>(i)));
  const auto receive = [&](std::size_t i, Type type, Node to) {
    if (is_direct) return link(result_of(instr.function(), i), {Link::Takes::Itself, {}, 0, to});
    link(function, operands[0], {Link::Takes::Result, type, static_cast<std::uint16_t>(i), to});
  };
  if (has(instr.op, kLeaves)) {
    for (std::size_t i = 0; i < caller.results.size(); ++i)
      receive(i, caller.results[i], result_of(function, i));
    return;
  }
  const IdRange<Value> results = results_of(caller.body, block, value);
  for (std::size_t i = 0; i < results.size(); ++i)
    receive(i, caller.body.instrs[results[i]].type, node_of(function, results[i]));
  if (has(instr.op, kTries)) {
    const Block& handler = caller.body.blocks[caller.body.edges(block)[1].target];
    join(node_of(function, handler.params()[0]), {Kind::Unknown});
  }
}

}  // namespace simile::ssa
