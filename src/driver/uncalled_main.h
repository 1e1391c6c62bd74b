// Notices a program that was written for `--main` and is being built without it.
#pragma once

#include "front/elab/elaborator.h"

namespace simile::driver {

// Warns if `exports` or one of its structures has a `main` that `--main` would accept, and nothing
// in the program mentions any such function.
void warn_of_uncalled_main(elab::Context& context, elab::BasisId exports);

}  // namespace simile::driver
