// Whole files (Definition rules 87 to 89).
#pragma once

#include <memory>

#include "front/elab/context.h"

namespace simile::elab {

enum class Origin : std::uint8_t { Program, Library };

// Parses and elaborates a file, and adds its code to the unit. Returns the bindings that it makes.
EnvId check_file(Context& context, const SourceFile& file, const syntax::Language& language,
                 BasisId basis, Origin origin);
// Likewise for some of a parsed file's `top_level`.
EnvId check_part(Context& context, const std::shared_ptr<const syntax::Tree>& tree,
                 syntax::Items<syntax::Items<syntax::DecId>> part, BasisId basis, Origin origin);

}  // namespace simile::elab
