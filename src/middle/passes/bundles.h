// Many values that only a deeply nested function needs, as at the end of a chain of `>>=`, would be
// copied into every closure on the way down to it. They travel in a bundle instead: a linked list,
// to which each function on the way adds its own. Every function that holds the bundle would have
// held all of its values, so it keeps nothing alive for longer.
#pragma once

#include <cstdint>
#include <vector>

#include "middle/ssa/lambda.h"
#include "support/forest.h"

namespace simile::lambda {

// One record of a bundle. It is captured like any other value, under an id past the Nesting's.
struct Link {
  ScopeId scope;  // It is made there, on the way to the function that opens the bundle.
  std::vector<CaptureId> fields;  // The previous link, if there is one, comes first.
  ssa::LayoutId layout;
};

class Bundles {
 public:
  Bundles(ssa::Program& program, const Nesting& nesting);

  bool is_link(CaptureId id) const { return index_of(id) >= nesting_.captures.size(); }
  const Link& link(CaptureId id) const { return links_[index_of(id) - nesting_.captures.size()]; }
  std::span<const CaptureId> made_at(ScopeId scope) const { return made_at_[scope]; }
  CaptureId opened_by(ssa::FunctionId function) const;  // The last link, or kNone.

  // The function from which those inside it get the value: its owner, or the one that opens it.
  ssa::FunctionId supplier(CaptureId id) const;
  ssa::Type type_of(CaptureId id) const;

 private:
  // The unit's functions, numbered from its first.
  enum class Node : std::uint32_t {};
  Node node_of(ssa::FunctionId function) const {
    return id_at<Node>(index_of(function) - nesting_.first_function);
  }
  std::uint32_t depth_of(CaptureId id) const {
    return tree_.depth(node_of(nesting_.captures[id].owner));
  }
  void find_tree();
  void make_bundle(Node opener, std::vector<CaptureId> values);

  ssa::Program& program_;
  const Nesting& nesting_;
  Forest<Node> tree_;
  Store<Node, ScopeId> scopes_;  // Where each function is declared.
  Store<Node, CaptureId> opened_;
  Store<CaptureId, Node> openers_;  // kNone for a value that is in no bundle.
  Store<ScopeId, std::vector<CaptureId>> made_at_;
  std::vector<Link> links_;
};

}  // namespace simile::lambda
