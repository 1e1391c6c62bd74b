// What `val` and `fun` declarations share: the scope of their type variables (Definition §4.6), and
// the closure of their bindings (§4.7 and §4.8).
#pragma once

#include "front/elab/rules/names.h"

namespace simile::elab {

// While it lives, the type variables that a value declaration binds, explicitly or not, are in
// scope.
class ValueDec {
 public:
  ValueDec(RuleContext& cx, const syntax::TypeVariables& variables);
  ValueDec(const ValueDec&) = delete;
  ValueDec& operator=(const ValueDec&) = delete;
  ~ValueDec();

  // The declaration can generalise the unknowns that are newer than this.
  Time start() const { return start_; }

 private:
  RuleContext& cx_;
  std::size_t outer_variables_;
  Time start_;
};

// These two close the values that are in scope from `variables` on.

// Makes them polymorphic in all the new unknowns of `types`. Each takes every parameter of `dec`,
// as Core wants.
void generalise(RuleContext& cx, core::DecId dec, Tys types, Mark variables, Time start);
// Applies the value restriction, since `exp` is expansive. A type that this leaves open stays open
// to the end of the unit.
void restrict_binding(RuleContext& cx, const TypedExp& exp, Mark variables, Time start);

// Binds `name` to a recursive function, before its body is elaborated.
void bind_function(RuleContext& cx, const Name& name, core::dec::Function& function, Ty type,
                   Mark dec_mark);

}  // namespace simile::elab
