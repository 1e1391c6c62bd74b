// Builds a Plan. The resolvers of .mlb and .cm files share one Planner, and add their steps to it.
#pragma once

#include <map>
#include <string>

#include "front/project/resolve.h"

namespace simile::project {

enum class Generator : std::uint8_t { LexAsMlton, LexAsSmlnj, Yacc };

class Planner {
 public:
  // Every plan starts with these two steps.
  static constexpr StepId kEmpty{0};
  static constexpr StepId kLibrary{1};

  Planner(const Options& options, Symbols& symbols, Sources& sources, Diagnostics& diagnostics);

  StepId extend(StepId base, StepId extension);
  StepId elaborate(const SourceFile& file, StepId context);  // It uses no annotations.

  // Reads a file once. If it cannot, it reports that at `span` and returns null.
  const SourceFile* read(const std::string& path, Span span);
  // Like `read`, but `x.lex.sml`, `x.grm.sig` or `x.grm.sml` is generated in memory if it is
  // missing, or if Simile made it from other text than the specification now has. `for_lexer` makes
  // a missing lexer; a stale one counts as it did.
  const SourceFile* read_source(const std::string& path, Span span, Generator for_lexer);
  // The sources that a generator makes in memory from the file at `path`. It runs once for a file.
  const std::vector<const SourceFile*>& generate(Generator generator, const std::string& path,
                                                 Span span);
  void fail(Code code, Span span, std::string message, std::string hint = "");

  const Options& options;
  Symbols& symbols;
  Sources& sources;
  Diagnostics& diagnostics;
  Plan plan;

 private:
  std::map<std::string, const SourceFile*> files_;
  std::map<std::pair<Generator, std::string>, std::vector<const SourceFile*>> generated_;
};

}  // namespace simile::project
