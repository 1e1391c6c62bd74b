// `simile simplify`: the program, with what can be computed beforehand computed.
#include <fmt/format.h>

#include <algorithm>

#include "apps/cli/request.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "apps/simplify/simplify.h"
#include "front/project/paths.h"

namespace simile::cli {

int simplify_command(CommandLine& line) {
  Request request;
  bool explains = false;
  line.flag({"--explain", "", "List each rewrite with its place, on standard error"}, explains);
  add_source_options(line, request);
  add_checking_options(line, request);
  line.parse();
  require_sources(request);
  if (project::is_project_file(request.files.back()))
    throw UsageError("the last file, which is the one to simplify, must be a source file");
  request.options.elab.check_only = true;
  with_sources(request, [&](driver::Session& session) {
    if (!session.check()) return false;
    simplify::Request asked{{}, request.options.project, request.options.elab};
    for (const std::string& path : request.files)
      asked.files.push_back(*std::ranges::find(session.files(), path, &SourceFile::name));
    const simplify::Result result = simplify::simplify(asked);
    write(stdout, result.text);
    std::fflush(stdout);
    if (!explains) return true;
    for (const simplify::Explanation& step : result.explanations) {
      const Location at = session.sources().locate(asked.files.back()->base + step.offset);
      write(stderr, fmt::format("{}:{}:{}: {}\n", at.file->name, at.line, at.column, step.text));
    }
    return true;
  });
}

}  // namespace simile::cli
