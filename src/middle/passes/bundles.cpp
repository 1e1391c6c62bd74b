#include "middle/passes/bundles.h"

#include <algorithm>
#include <map>

namespace simile::lambda {
namespace {

// Flat closures are quicker to read, so a bundle must have this many values, and save this many
// copies.
constexpr std::size_t kMinBundled = 16;
constexpr std::size_t kMinSavedCopies = 512;

}  // namespace

Bundles::Bundles(ssa::Program& program, const Nesting& nesting)
    : program_(program),
      nesting_(nesting),
      openers_(nesting.captures.size(), kNone<Node>),
      made_at_(nesting.scopes.size()) {
  find_tree();
  // A value's opener is the innermost function that holds all its uses.
  for (const Node node : scopes_.ids()) {
    if (scopes_[node] == kNone<ScopeId>) continue;
    const auto function = id_at<ssa::FunctionId>(nesting.first_function + index_of(node));
    for (const ssa::Instr& instr : program.functions[function].body.instrs) {
      if (instr.op != ssa::Op::Outer) continue;
      Node& opener = openers_[id_at<CaptureId>(instr.ref)];
      opener = opener == kNone<Node> ? node : tree_.common(opener, node);
    }
  }
  std::map<Node, std::vector<CaptureId>> distant;
  for (const CaptureId id : openers_.ids()) {
    const Node opener = std::exchange(openers_[id], kNone<Node>);
    if (opener != kNone<Node> && tree_.depth(opener) > depth_of(id) + 1)
      distant[opener].push_back(id);
  }
  for (auto& [opener, values] : distant) {
    std::size_t copies = 0;
    for (const CaptureId id : values) copies += tree_.depth(opener) - depth_of(id) - 1;
    if (values.size() >= kMinBundled && copies >= kMinSavedCopies)
      make_bundle(opener, std::move(values));
  }
}

// A function is declared after the one around it.
void Bundles::find_tree() {
  const std::size_t count = program_.functions.size() - nesting_.first_function;
  scopes_.resize(count, kNone<ScopeId>);
  opened_.resize(count, kNone<CaptureId>);
  for (const ScopeId scope : nesting_.scopes.ids()) {
    for (const ssa::FunctionId function : nesting_.scopes[scope].functions)
      scopes_[node_of(function)] = scope;
  }
  for (const ScopeId scope : scopes_)
    tree_.add(scope == kNone<ScopeId> ? kNone<Node> : node_of(nesting_.scopes[scope].owner));
}

void Bundles::make_bundle(Node opener, std::vector<CaptureId> values) {
  std::ranges::stable_sort(values, {}, [&](CaptureId id) { return depth_of(id); });
  CaptureId& last = opened_[opener];
  for (auto value = values.begin(); value != values.end();) {
    const std::uint32_t depth = depth_of(*value);
    Link link{.scope = scopes_[tree_.ancestor_at(opener, depth + 1)]};
    if (last != kNone<CaptureId>) link.fields.push_back(last);
    for (; value != values.end() && depth_of(*value) == depth; ++value) {
      link.fields.push_back(*value);
      openers_[*value] = opener;
    }
    ssa::Types types;
    for (const CaptureId field : link.fields) types.push_back(type_of(field));
    link.layout = program_.intern(
        ssa::Layout{types, program_.classes.add({ssa::ClassKind::Record, "bundle"})});
    last = id_at<CaptureId>(nesting_.captures.size() + links_.size());
    made_at_[link.scope].push_back(last);
    links_.push_back(std::move(link));
  }
}

CaptureId Bundles::opened_by(ssa::FunctionId function) const { return opened_[node_of(function)]; }

ssa::FunctionId Bundles::supplier(CaptureId id) const {
  if (is_link(id)) return nesting_.scopes[link(id).scope].owner;
  if (openers_[id] == kNone<Node>) return nesting_.captures[id].owner;
  return id_at<ssa::FunctionId>(nesting_.first_function + index_of(openers_[id]));
}

ssa::Type Bundles::type_of(CaptureId id) const {
  if (is_link(id)) return program_[link(id).layout].type();
  const Capture& capture = nesting_.captures[id];
  return program_.functions[capture.owner].body.instrs[capture.value].type;
}

}  // namespace simile::lambda
