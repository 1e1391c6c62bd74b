// Declarations, of the core language and of modules. Each adds its bindings to the scope.
#pragma once

#include "front/elab/rules/rule_context.h"

namespace simile::elab {

void elab_decs(RuleContext& cx, Items<syntax::DecId> decs);

// Each of these is in the file named after its keyword, unless a comment names another.
void elab_dec(RuleContext& cx, const syntax::dec::Val& dec);
void elab_dec(RuleContext& cx, const syntax::dec::Expression& dec);  // val.cpp
void elab_dec(RuleContext& cx, const syntax::dec::Fun& dec);
void elab_dec(RuleContext& cx, const syntax::dec::Type& dec);  // datatype.cpp
void elab_dec(RuleContext& cx, const syntax::Datatypes& dec);
void elab_dec(RuleContext& cx, const syntax::Replication& dec);   // datatype.cpp
void elab_dec(RuleContext& cx, const syntax::dec::Abstype& dec);  // datatype.cpp
void elab_dec(RuleContext& cx, const syntax::dec::Exception& dec);
void elab_dec(RuleContext& cx, const syntax::dec::Structure& dec);
void elab_dec(RuleContext& cx, const syntax::dec::Signature& dec);
void elab_dec(RuleContext& cx, const syntax::dec::Functor& dec);

}  // namespace simile::elab
