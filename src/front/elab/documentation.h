// What the comments of a program and of the library say about their names.
#pragma once

#include <string>
#include <string_view>

#include "front/elab/context.h"

namespace simile::elab {

// The comment above the entry's definition, or above its specification in a signature. A built-in
// name has a line of its own. It is empty if there is none of these.
std::string documentation(const Context& context, Entry entry);

// Each meaning that `name`, which may be long, has in `basis`: its declaration, and under that its
// documentation. A long name may start with a signature. It is empty if the name is not bound.
std::string describe_name(Context& context, BasisId basis, std::string_view name,
                          std::size_t width);

}  // namespace simile::elab
