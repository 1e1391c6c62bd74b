#include "middle/passes/close.h"

#include <algorithm>

#include "middle/passes/passes.h"
#include "middle/passes/workspace.h"
#include "middle/ssa/copier.h"

namespace simile::ssa {
namespace {

// A function this small is copied into its closure's code even if it is also called directly.
constexpr std::uint32_t kMaxCopiedSize = 24;

}  // namespace

std::vector<FunctionId> Closer::close_unit(const References& references) {
  references_ = &references;
  if (program_.entry == kNone<Value>) {
    reach(program_.main, true);
  } else {
    program_.entry = close_constant(program_.entry);
  }
  // The old bodies stay until the end, since a closure's code may yet be copied from one.
  std::vector<std::pair<FunctionId, Body>> converted;
  while (!work_.empty()) {
    const FunctionId function = work_.back();
    work_.pop_back();
    Body body = convert(function);
    converted.emplace_back(closed_functions_[function], std::move(body));
  }
  if (!program_.is_open) {
    for (Function& function : program_.functions) function.body = {};
  }
  std::vector<FunctionId> closed;
  for (auto& [function, body] : converted) {
    program_.functions[function].body = std::move(body);
    closed.push_back(function);
  }
  std::ranges::sort(closed);
  return closed;
}

FunctionId Closer::reach(FunctionId id, bool may_replace) {
  closed_functions_.resize(program_.functions.size(), kNone<FunctionId>);
  if (closed_functions_[id] != kNone<FunctionId>) return closed_functions_[id];
  work_.push_back(id);
  if (may_replace) return closed_functions_[id] = id;
  const Function& function = program_.functions[id];
  return closed_functions_[id] =
             program_.functions.add({.name = function.name,
                                     .results = function.results,
                                     .position = function.position,
                                     .is_initialiser = function.is_initialiser});
}

Closer::Entry Closer::entry_of(FunctionId target, std::size_t captured, Type type) {
  const auto [known, is_new] = entries_.try_emplace({target, captured, type.object()});
  if (!is_new) return known->second;
  const Function& function = program_.functions[target];
  Types params = function.body.param_types();
  Types fields{kCode};
  const auto rest = params.begin() + static_cast<std::ptrdiff_t>(captured);
  fields.insert(fields.end(), params.begin(), rest);
  const ClassId own = program_.classes.add(
      {ClassKind::Closure, program_.keep("closure." + std::string(function.name)), type.object()});
  params.insert(params.erase(params.begin(), rest), Type::pointer(own));
  const LayoutId layout = program_.intern(Layout{fields, own}, function.position);

  Builder code(program_, params, function.body.instrs.size() + captured);
  code.position = function.position;
  Values arguments = code.params();
  arguments.erase(arguments.begin());
  arguments.insert(arguments.begin(), captured, Value{});
  for (std::size_t i = 0; i < captured; ++i)
    arguments[i] = code.read(Op::Field, layout, i + 1, {Value{0}});
  const auto is_self = [&](const Instr& instr) {
    return names_function(instr.op) && instr.function() == target;
  };
  if (function.body.instrs.size() <= kMaxCopiedSize ||
      (references_->uses(target) == 1 && std::ranges::none_of(function.body.instrs, is_self))) {
    Copier(code, function).copy(arguments);
  } else {
    code.tail_call(target, arguments);
  }
  const FunctionId entry = reach(
      program_.functions.add({function.name, function.results, code.finish(), function.position}),
      true);
  program_.classes[own].code = entry;
  return known->second = {layout, program_.address_of(entry)};
}

Value& Closer::closed(Value constant) {
  if (closed_constants_.size() <= Program::constant_index(constant))
    closed_constants_.resize(program_.constant_count(), kNone<Value>);
  return closed_constants_[Program::constant_index(constant)];
}

// Without recursion, since a constant list can be long.
Value Closer::close_constant(Value root) {
  if (closed(root) != kNone<Value>) return closed(root);
  Values pending{root};
  while (!pending.empty()) {
    const Value next = pending.back();
    const std::size_t depth = pending.size();
    for (const Value field : program_.constant(next).fields) {
      if (closed(field) == kNone<Value>) pending.push_back(field);
    }
    if (pending.size() > depth) continue;
    pending.pop_back();
    const Value result = with_closed_fields(next);
    closed(next) = result;
  }
  return closed(root);
}

Value Closer::with_closed_fields(Value value) {
  Constant constant = program_.constant(value);
  Values fields;
  for (const Value field : constant.fields) fields.push_back(closed(field));
  if (constant.kind == ConstantKind::Closure) {
    const Entry entry = entry_of(constant.function, fields.size(), constant.type);
    fields.insert(fields.begin(), entry.code);
    constant = {.kind = ConstantKind::Record, .layout = entry.layout};
  } else if (std::ranges::equal(fields, constant.fields)) {
    return value;
  }
  constant.fields = fields;
  return program_.intern(constant);
}

Body Closer::convert(FunctionId function) {
  Body body = program_.functions[function].body;
  for (Value& operand : body.operand_pool) {
    if (is_constant(operand)) operand = close_constant(operand);
  }
  for (Instr& instr : body.instrs) {
    if (instr.op != Op::Closure) {
      if (names_function(instr.op))
        instr.ref = index_of(reach(instr.function(), !program_.is_open));
      continue;
    }
    const Entry entry = entry_of(instr.function(), instr.operand_count, instr.type);
    const auto first = static_cast<std::uint32_t>(body.operand_pool.size());
    body.operand_pool.push_back(entry.code);
    for (std::uint32_t i = 0; i < instr.operand_count; ++i) {
      const Value captured = body.operand_pool[instr.first_operand + i];
      body.operand_pool.push_back(captured);
    }
    instr = {Op::New,
             0,
             program_[entry.layout].type(),
             index_of(entry.layout),
             first,
             instr.operand_count + 1,
             instr.position};
  }
  return body;
}

void close_closures(Workspace& work) {
  work.closed = work.closer.close_unit(work.references);
  for (const FunctionId function : work.closed) work.report(function);
  if (!work.program.is_open) work.restart_closed();
}

}  // namespace simile::ssa
