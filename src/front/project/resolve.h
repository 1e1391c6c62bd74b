// Works out which files make up a program, in what order, and what each of them can see.
#pragma once

#include <functional>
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
  syntax::Language language;                      // The dialect, unless an annotation changes it.
  std::vector<std::string> disabled_annotations;  // The names of those that `ann` cannot set.
  bool strict = false;  // Annotations allow no extension, except in a library under $(SML_LIB).
  PathOptions paths;
  // Variables for the `#if` lines of .cm files. One with no value is undefined, even if built in.
  std::map<std::string, std::optional<std::int32_t>, std::less<>> conditions;
  std::string main;      // If not empty, a function to call at the end, with the command line.
  std::string prologue;  // Declarations in the library's dialect, which run before the first file.
  // If it is set, this reads each file in place of Sources::read.
  std::function<const SourceFile*(const std::string& path, std::error_code&)> read;
  // Plan each source of a .cm file even if nothing needs it, and run no outside tool.
  bool is_for_editor = false;
  bool takes_arguments = false;  // The command passes the words after `--` to the program.
};

// Plans the files of a command line. Each source file sees the library and what the files before
// it declare; an .mlb or .cm file sees only what it names. The plan is incomplete if errors were
// reported.
Plan resolve(std::span<const SourceFile* const> files, const Options& options, Symbols& symbols,
             Sources& sources, Diagnostics& diagnostics);

// If the diagnostic is about the type of Options::main, rewords it so that it quotes no code but
// that.
void reword_if_about_main(Diagnostic& diagnostic, const Sources& sources);

}  // namespace simile::project
