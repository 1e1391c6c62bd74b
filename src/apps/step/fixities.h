// Which names are shown between their operands. A target mixes code from many scopes, and must read
// as one expression, so a name has one fixity throughout: the last that the user gave it.
#pragma once

#include <string>
#include <unordered_map>

#include "support/sources.h"

namespace simile::step {

struct Fixity {
  unsigned precedence;
  bool groups_right;
};

using Fixities = std::unordered_map<std::string, Fixity>;

Fixities find_fixities(const Sources& sources);

}  // namespace simile::step
