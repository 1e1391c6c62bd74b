// Signatures and specifications (Definition rules 62 to 84).
//
// Inside a signature, each mention of another is a copy with new type names. `where` and `sharing`
// set `TypeName::realised` in those names, and one pass over the finished signature then replaces
// them.
#pragma once

#include "front/elab/rules/names.h"

namespace simile::elab {

// Rule 65. A signature that is just a name is not copied, which is enough for matching.
Signature elab_signature(RuleContext& cx, syntax::SigExpId id);
// Likewise, but the flexible names are always new.
Signature elab_new_signature(RuleContext& cx, syntax::SigExpId id);
// A signature inside another, which takes its flexible names for its own.
EnvId elab_sigexp(RuleContext& cx, syntax::SigExpId id);

// What `where` and `sharing` have made of a type function so far.
TypeFn realised_so_far(RuleContext& cx, const TypeFn& function);
// Whether it is still an abstract type of a signature that began at `since`.
bool is_flexible(RuleContext& cx, const TypeFn& function, Time since);

// The innermost `sig`, whose specifications are being elaborated.
struct OpenSignature {
  BindingGroup specs;
  Time start;
};

// spec.cpp
EnvId elab_sigexp(RuleContext& cx, const syntax::sig::Body& body);
// where.cpp
EnvId elab_sigexp(RuleContext& cx, const syntax::sig::Where& where);
// sharing.cpp
void elab_sharing(RuleContext& cx, const syntax::spec::Sharing& spec, Span span, OpenSignature sig);

}  // namespace simile::elab
