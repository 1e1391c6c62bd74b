// Which files make up a program, in what order and scope.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "front/project/paths.h"
#include "front/project/plan.h"
#include "front/syntax/language.h"
#include "support/diagnostic.h"
#include "support/sources.h"
#include "support/symbol.h"

namespace simile::project {

struct Options {
  syntax::Language language;                      // Where no annotation says otherwise.
  std::vector<std::string> disabled_annotations;  // By name.
  bool strict = false;  // Annotations allow no extension, except in a library under $(SML_LIB).
  PathOptions paths;
  std::string main;  // If not empty, a function to call at the end, with the command line.
};

// Plans the files of a command line. Each source file sees the library and what the files before
// it declare; an .mlb or .cm file sees only what it names. The plan is incomplete if errors were
// reported.
Plan resolve(std::span<const SourceFile* const> files, const Options& options, Symbols& symbols,
             Sources& sources, Diagnostics& diagnostics);

}  // namespace simile::project
