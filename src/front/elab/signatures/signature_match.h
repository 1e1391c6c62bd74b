// Signature matching (Definition §5.3 to §5.6).
#pragma once

#include "front/elab/scope/scope_frame.h"
#include "front/elab/signatures/realisation.h"

namespace simile::elab {

struct MatchSite {
  enum class Kind : std::uint8_t { Transparent, Opaque, Argument };
  Span signature;  // Marked when a member is missing, or was declared elsewhere.
  Span structure;
  Kind kind;
};

// Finds the realisation under which `structure` enriches `signature`, and reports where it does
// not. The result has the signature's members and types, not yet realised, and the structure's
// code.
EnvId match_signature(Context& context, const ScopeFrame& scope, EnvId structure,
                      const Signature& signature, MatchSite site, Realisation& realisation);

}  // namespace simile::elab
