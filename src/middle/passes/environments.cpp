#include "middle/passes/environments.h"

#include <algorithm>

#include "support/graph.h"

namespace simile::lambda {
namespace {

using ssa::FunctionId;
using ssa::Op;

constexpr std::size_t kMaxUnpacked = 5;

template <class Id>
void make_set(std::vector<Id>& ids) {
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

}  // namespace

Environments::Environments(ssa::Program& program, const Nesting& nesting, const Bundles& bundles)
    : program_(program), nesting_(nesting), bundles_(bundles), locals_(functions().size()) {
  for (const ScopeId scope : nesting.scopes.ids()) {
    std::uint32_t place = 0;
    for (const FunctionId function : nesting.scopes[scope].functions)
      local(function) = {scope, place++};
  }
  for (const FunctionId function : functions()) {
    for (const ssa::Instr& instr : program.functions[function].body.instrs) {
      if (names_function(instr.op) && find(instr.function()) != nullptr)
        ++local(instr.function()).mentions;
    }
  }
  // A scope is made after those around it, and mentions only itself and those made before it.
  for (std::uint32_t i = nesting.scopes.size(); i-- > 0;) {
    for (const FunctionId function : nesting.scopes[id_at<ScopeId>(i)].functions) gather(function);
  }
  for (const ScopeId scope : nesting.scopes.ids()) group(scope);
}

Environments::Local& Environments::local(FunctionId function) {
  return locals_[index_of(function) - nesting_.first_function];
}

const Environments::Local* Environments::find(FunctionId function) const {
  if (index_of(function) < nesting_.first_function) return nullptr;
  const Local& found = locals_[index_of(function) - nesting_.first_function];
  return found.scope == kNone<ScopeId> ? nullptr : &found;
}

EnvironmentId Environments::of(FunctionId function) const {
  const Local* found = find(function);
  return found == nullptr ? kNone<EnvironmentId> : found->environment;
}

void Environments::add_passed(EnvironmentId id, std::vector<Need>& needs) const {
  if (id == kNone<EnvironmentId>) return;
  const Environment& environment = environments_[id];
  if (environment.is_packed()) return needs.push_back(need_of(id));
  needs.insert(needs.end(), environment.needs.begin(), environment.needs.end());
}

ssa::Type Environments::type_of(Need need) const {
  if (is_environment(need)) return program_[environments_[environment_in(need)].packed].type();
  return bundles_.type_of(capture_in(need));
}

FunctionId Environments::owner(Need need) const {
  return is_environment(need) ? environments_[environment_in(need)].owner
                              : bundles_.supplier(capture_in(need));
}

// Finds what is free in the function. That of the functions inside it is known already.
void Environments::gather(FunctionId function) {
  Free& free = local(function).free;
  const auto capture = [&](CaptureId id) {
    if (bundles_.supplier(id) != function) free.captures.push_back(id);
  };
  const auto mention = [&](FunctionId other) {
    const Local* found = find(other);
    if (found != nullptr && nesting_.scopes[found->scope].owner != function)
      free.functions.push_back(other);
  };
  for (const ssa::Instr& instr : program_.functions[function].body.instrs) {
    if (instr.op == Op::Outer) capture(id_at<CaptureId>(instr.ref));
    if (names_function(instr.op)) mention(instr.function());
    if (instr.op != Op::Scope) continue;
    for (const CaptureId made : bundles_.made_at(id_at<ScopeId>(instr.ref))) {
      const CaptureId first = bundles_.link(made).fields[0];
      if (bundles_.is_link(first)) capture(first);
    }
    for (const FunctionId inner : nesting_.scopes[id_at<ScopeId>(instr.ref)].functions) {
      std::ranges::for_each(local(inner).free.captures, capture);
      std::ranges::for_each(local(inner).free.functions, mention);
    }
  }
  if (const CaptureId bundle = bundles_.opened_by(function); bundle != kNone<CaptureId>)
    capture(bundle);
  make_set(free.captures);
  make_set(free.functions);
}

void Environments::group(ScopeId id) {
  const Scope& scope = nesting_.scopes[id];
  const std::uint32_t first = environments_.size();
  if (scope.functions.size() == 1) {
    settle(scope.owner, scope.functions);
  } else {
    Graph mentions;
    for (const FunctionId function : scope.functions) {
      mentions.add_node();
      for (const FunctionId other : local(function).free.functions) {
        if (local(other).scope == id) mentions.add_edge(local(other).place);
      }
    }
    const Graph cycles = strong_components(mentions);
    for (Graph::Node cycle = 0; cycle < cycles.size(); ++cycle) {
      std::vector<FunctionId> members;
      for (const Graph::Node place : cycles.successors(cycle))
        members.push_back(scope.functions[place]);
      settle(scope.owner, members);
    }
  }
  declared_.add({first, environments_.size()});
}

// Makes the environment of these functions. The others that they mention have theirs.
void Environments::settle(FunctionId owner, std::span<const FunctionId> members) {
  const EnvironmentId id = environments_.add({owner, {}});
  Environment& environment = environments_[id];
  for (const FunctionId member : members) local(member).environment = id;
  std::uint32_t mentions = 0;
  for (const FunctionId member : members) {
    const Free free = std::move(local(member).free);
    mentions += local(member).mentions;
    for (const CaptureId capture : free.captures) environment.needs.push_back(need_of(capture));
    for (const FunctionId other : free.functions) {
      if (of(other) == id) {
        environment.is_recursive = true;
      } else {
        add_passed(of(other), environment.needs);
      }
    }
  }
  make_set(environment.needs);
  if (environment.needs.size() <= kMaxUnpacked || mentions <= 1) return;
  ssa::Types fields;
  for (const Need need : environment.needs) fields.push_back(type_of(need));
  environment.packed = program_.intern(
      ssa::Layout{fields, program_.classes.add({ssa::ClassKind::Record, "environment"})},
      program_.functions[members[0]].position);
}

}  // namespace simile::lambda
