// Makes one structure of the copies that `sharing` has made equal.
//
// A signature that mentions another twice holds two copies of it, and one that mentions that twice
// holds four. Once merged, they are copied and matched only once, however many paths lead to them.
#pragma once

#include "front/elab/context.h"

namespace simile::elab {

// `signature` must be realised already. Its own type names are those made since `since`.
EnvId merge_copies(Context& context, EnvId signature, Time since);

}  // namespace simile::elab
