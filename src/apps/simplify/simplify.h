// Source to source: computes what can be computed beforehand. README.md has the method.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "front/elab/elaborator.h"
#include "front/project/resolve.h"

namespace simile::simplify {

struct Request {
  std::vector<const SourceFile*> files;  // The last is simplified. They must have no errors.
  project::Options project;
  elab::Options elab;
};

struct Explanation {
  std::uint32_t offset;  // In the original file.
  std::string text;
};

struct Result {
  std::string text;
  std::vector<Explanation> explanations;
};

// It recurses as deeply as the source nests.
Result simplify(const Request& request);

}  // namespace simile::simplify
