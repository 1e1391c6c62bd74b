#include "middle/mono/initialisers.h"

namespace simile::mono {

void Initialisers::begin_unit() {
  shared_.clear();
  own_.clear();
}

void Initialisers::add(const std::function<void()>& write, Owner owner) {
  const ssa::FunctionId id = emitter_.declare("initialise", {});
  ssa::Function& function = emitter_.program.functions[id];
  function.position = 0;  // Not that of the code which needs it.
  function.is_initialiser = true;
  emitter_.define(id, {}, [&](std::span<const Value>) {
    write();
    emitter_.code().return_values({});
  });
  if (function.body.instrs.size() == 1 && function.body.instrs[Value{0}].op == Op::Return) {
    function.body = {};
  } else {
    (owner == Owner::Shared ? shared_ : own_).push_back(id);
  }
}

void Initialisers::call_each(Owner owner) {
  for (const ssa::FunctionId part : owner == Owner::Shared ? shared_ : own_)
    emitter_.call(part, {}, emitter_.types.unit());
}

std::vector<ssa::FunctionId> Initialisers::in_order() const {
  std::vector<ssa::FunctionId> all = shared_;
  all.insert(all.end(), own_.begin(), own_.end());
  return all;
}

}  // namespace simile::mono
