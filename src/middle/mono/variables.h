// Where the value of each Core variable is, and which functions capture it. No template is ever
// being translated twice at once, since none is polymorphically recursive, so one array suffices.
#pragma once

#include "front/core/core.h"
#include "middle/mono/emitter.h"
#include "middle/ssa/lambda.h"

namespace simile::mono {

// A variable's value: constants, and values of `owner` or, if there is none, globals.
struct Binding {
  Leaves leaves;
  ssa::FunctionId owner = kNone<ssa::FunctionId>;
  Few<ssa::Type> types{};  // Of the leaves, if it has an owner.
};

class Variables {
 public:
  Variables(const core::Program& core, const Symbols& symbols, Emitter& emitter)
      : core_(core), symbols_(symbols), emitter_(emitter) {}

  void begin_unit();
  lambda::Nesting take_nesting() { return std::move(nesting_); }

  // The leaves are values of the function being written.
  void bind(core::VarId var, Leaves leaves);
  void bind_constant(core::VarId var, Value constant) { bindings_[var] = {constant}; }
  // Moves the variable to globals, so that it outlives the function being written.
  Binding make_global(core::VarId var);

  Leaves read(core::VarId var) { return read(bindings_[var]); }
  Leaves read(const Binding& binding);

  // Marks the place where local functions are declared.
  lambda::ScopeId new_scope();
  // Without a scope, the function is at top level.
  ssa::FunctionId declare_in(lambda::ScopeId scope, std::string_view name, Type result);

 private:
  lambda::CaptureId capture(ssa::FunctionId owner, Value value);

  const core::Program& core_;
  const Symbols& symbols_;
  Emitter& emitter_;
  Store<core::VarId, Binding> bindings_;
  lambda::Nesting nesting_;
  HashIndex<lambda::CaptureId> capture_index_;
};

}  // namespace simile::mono
