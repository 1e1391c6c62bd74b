// The wording of errors about names that are not bound.
#pragma once

#include <string>
#include <unordered_set>

#include "front/elab/state/file_context.h"

namespace simile::elab {

// Reports each name once, and none that an earlier error may have left unbound.
class UnboundReporter {
 public:
  // `key` is the part of `name` that follows its first `qualifiers` structure names. It was sought
  // in `env`, or in the scope if that is kNone.
  void report(FileContext& cx, const Name& name, Key key, EnvId env, std::size_t qualifiers);

 private:
  std::unordered_set<std::string> reported_;
};

}  // namespace simile::elab
