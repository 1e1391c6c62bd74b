// Makes a list in brackets, as its elements are computed.
#pragma once

#include <vector>

#include "middle/mono/emitter.h"

namespace simile::mono {

// A list is made from its end, so its elements must wait. When too many are waiting, they go onto a
// reversed list, which a loop turns round at the end. So few values are ever live at once.
class ListMaker {
 public:
  ListMaker(Emitter& emitter, Type type);

  void add(const Leaves& element);
  Value finish();

 private:
  Value cons(std::span<const Value> element, Value rest);
  Value reverse_onto(Value rest);

  Emitter& emitter_;
  Type type_;
  ssa::LayoutId cell_;  // The element's leaves, and then the rest.
  ConRep cons_;
  Value nil_;
  Value reversed_;
  std::vector<Leaves> waiting_;
  std::size_t computed_ = 0;  // How many of those are not constants.
};

}  // namespace simile::mono
