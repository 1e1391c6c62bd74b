// The values of the program's constants, each made once, and those of `bool` and `list`.
#pragma once

#include <span>
#include <vector>

#include "apps/step/heap.h"

namespace simile::step {

class ConstantPool {
 public:
  ConstantPool(const core::Program& program, Heap& heap);

  // The expression or pattern must be a core::Literal.
  const Value& of(core::ExpId id) { return cached(of_exps_[id], program_.exps[id]); }
  const Value& of(core::PatId id) { return cached(of_pats_[id], program_.pats[id]); }
  void mark(Heap& heap) const;

  Value boolean(bool truth) const { return truth ? true_ : false_; }
  bool is_true(const Value& value) const { return value.id == true_.id; }
  bool is_nil(const Value& list) const { return list.id == nil_.id; }
  Value make_list(std::span<const Value> elements);

 private:
  template <class Node>
  const Value& cached(Value& slot, const Node& node) {
    if (slot.type == ScalarType()) slot = make(node.type, std::get<core::Literal>(node.node));
    return slot;
  }
  Value make(core::TypeId type, const core::Literal& literal);

  const core::Program& program_;
  Heap& heap_;
  Store<core::ExpId, Value> of_exps_;
  Store<core::PatId, Value> of_pats_;
  std::vector<Value> objects_;  // The constants that the collector must keep.
  Value false_, true_, nil_;
  core::ConId cons_;
};

}  // namespace simile::step
