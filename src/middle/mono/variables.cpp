#include "middle/mono/variables.h"

namespace simile::mono {

void Variables::begin_unit() {
  bindings_.resize(core_.vars.size());
  nesting_ = {.first_function = emitter_.program.functions.size()};
  capture_index_ = {};
}

void Variables::bind(core::VarId var, Leaves leaves) {
  Binding& binding = bindings_[var] = {leaves, emitter_.function()};
  for (const Value leaf : leaves) binding.types.push_back(emitter_.code().type_of(leaf));
}

Binding Variables::make_global(core::VarId var) {
  ssa::Builder& code = emitter_.code();
  Leaves globals;
  for (const Value leaf : bindings_[var].leaves) {
    if (is_constant(leaf)) {
      globals.push_back(leaf);
      continue;
    }
    const ssa::GlobalId global =
        emitter_.program.globals.add({symbols_.text(core_.vars[var].name), code.type_of(leaf)});
    code.emit({.op = Op::SetGlobal, .ref = index_of(global)}, {leaf});
    globals.push_back(id_at<Value>(index_of(global)));
  }
  return bindings_[var] = {globals};
}

lambda::CaptureId Variables::capture(ssa::FunctionId owner, Value value) {
  const auto matches = [&](lambda::CaptureId id) {
    return nesting_.captures[id].owner == owner && nesting_.captures[id].value == value;
  };
  return capture_index_.intern(hash_combine(index_of(owner), std::uint64_t{index_of(value)} << 24U),
                               matches, [&] {
                                 return nesting_.captures.add({owner, value});
                               });
}

Leaves Variables::read(const Binding& binding) {
  if (binding.owner == emitter_.function()) return binding.leaves;
  ssa::Builder& code = emitter_.code();
  Leaves leaves;
  for (const Value leaf : binding.leaves) {
    if (is_constant(leaf)) {
      leaves.push_back(leaf);
    } else if (binding.owner == kNone<ssa::FunctionId>) {
      leaves.push_back(code.get_global(id_at<ssa::GlobalId>(index_of(leaf))));
    } else {
      const ssa::Type type = binding.types[leaves.size()];
      leaves.push_back(code.emit(
          {.op = Op::Outer, .type = type, .ref = index_of(capture(binding.owner, leaf))}, {}));
    }
  }
  return leaves;
}

lambda::ScopeId Variables::new_scope() {
  const lambda::ScopeId scope = nesting_.scopes.add({emitter_.function(), {}});
  emitter_.code().emit({.op = Op::Scope, .ref = index_of(scope)}, {});
  return scope;
}

ssa::FunctionId Variables::declare_in(lambda::ScopeId scope, std::string_view name, Type result) {
  const ssa::FunctionId function = emitter_.declare(name, emitter_.types.leaves(result));
  if (scope != kNone<lambda::ScopeId>) nesting_.scopes[scope].functions.push_back(function);
  return function;
}

}  // namespace simile::mono
