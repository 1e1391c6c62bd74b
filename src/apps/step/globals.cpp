#include "apps/step/globals.h"

namespace simile::step {

Globals::Globals(const Code& code, Heap& heap) : code_(code), bindings_(code.program.vars.size()) {
  const core::Builtins& builtins = code.program.builtins;
  for (const core::VarId tag : {builtins.match, builtins.bind, builtins.overflow, builtins.div,
                                builtins.subscript, builtins.size}) {
    const Value value = Value::of(Value::Kind::Tag, index_of(tag), heap.fields(0));
    add(heap.binding(Binding::key_of(tag), value, nullptr));
  }
}

void Globals::add(Binding* bindings) {
  if (bindings != nullptr) chains_.push_back(bindings);
  for (; bindings != nullptr; bindings = bindings->outer) bindings_[bindings->var()] = bindings;
}

void Globals::mark(Heap& heap) const {
  for (Binding* chain : chains_) heap.mark(chain);
}

bool Globals::is_top_level(const Value& function) const {
  const core::VarId name = code_.name_of(function.exp());
  return name != kNone<core::VarId> && bindings_[name] != nullptr;
}

bool keeps_name(const Code& code, core::ExpId use, const Binding& binding) {
  if (code.names_function(binding.var())) return true;
  if (!code.is_librarys(binding.var())) return false;
  const core::Type& type = code.program.types[code[use].type];
  if (type.kind != core::TypeKind::Named) return type.kind == core::TypeKind::Arrow;
  const bool is_object = !binding.value.is(Value::Kind::Scalar) && binding.value.object != nullptr;
  return is_object && (code.is_private(type.name) || binding.value.is(Value::Kind::Ref));
}

}  // namespace simile::step
