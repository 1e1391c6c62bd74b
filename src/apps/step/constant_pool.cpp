#include "apps/step/constant_pool.h"

#include "apps/step/constants.h"

namespace simile::step {

ConstantPool::ConstantPool(const core::Program& program, Heap& heap)
    : program_(program), heap_(heap), of_exps_(program.exps.size()), of_pats_(program.pats.size()) {
  const core::Builtins& builtins = program_.builtins;
  const auto nullary = [](core::ConId con) {
    return Value::of(Value::Kind::Constructed, index_of(con), nullptr);
  };
  false_ = nullary(program_.types.names[builtins.bool_name].constructors[0]);
  true_ = nullary(program_.types.names[builtins.bool_name].constructors[1]);
  nil_ = nullary(program_.types.names[builtins.list_name].constructors[0]);
  cons_ = program_.types.names[builtins.list_name].constructors[1];
}

Value ConstantPool::make(core::TypeId type, const core::Literal& literal) {
  const Value value = constant(heap_, program_.types, type, literal.text);
  if (!value.is(Value::Kind::Scalar)) objects_.push_back(value);
  return value;
}

void ConstantPool::mark(Heap& heap) const {
  for (const Value& value : objects_) heap.mark(value);
}

Value ConstantPool::make_list(std::span<const Value> elements) {
  const std::uint32_t pair = index_of(program_.types.constructors[cons_].argument);
  Value list = nil_;
  for (auto element = elements.rbegin(); element != elements.rend(); ++element) {
    const Value cell = Value::of(Value::Kind::Record, pair, heap_.fields({*element, list}));
    list = Value::of(Value::Kind::Constructed, index_of(cons_), heap_.fields({cell}));
  }
  return list;
}

}  // namespace simile::step
