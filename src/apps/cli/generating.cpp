#include "apps/cli/generating.h"

#include <cstdlib>

#include "apps/cli/terminal.h"
#include "support/files.h"

namespace simile::cli {

int generate_files(CommandLine& line, const std::string& operand_help, const Generate& generate) {
  Request request;
  line.operands("FILE", operand_help, request.files);
  add_format_option(line, request);
  line.parse();
  if (request.files.empty()) throw UsageError("name a file to generate from");
  Sources sources;
  Diagnostics diagnostics;
  for (const std::string& path : request.files) {
    const SourceFile& file = sources.add(path, read_file(path, Sources::kMaxFileSize));
    const std::vector<spec::Output> outputs = generate(file, sources, diagnostics);
    for (const Diagnostic& diagnostic : diagnostics.take()) {
      write(stderr, render(request, diagnostic, sources));
    }
    for (const spec::Output& output : outputs) {
      replace_file(path + std::string(output.suffix), output.text, 0666);
    }
  }
  return diagnostics.has_errors() ? EXIT_FAILURE : EXIT_SUCCESS;
}

}  // namespace simile::cli
