#include "apps/cli/generating.h"
#include "apps/cli/subcommands.h"
#include "front/yacc/generate.h"

namespace simile::cli {

int yacc_command(CommandLine& line) {
  return generate_files(
      line, "ML-Yacc grammars; each gives FILE.sig and FILE.sml",
      [](const SourceFile& file, const Sources& sources, Diagnostics& diagnostics) {
        return yacc::generate(file, /*may_describe=*/true, sources, diagnostics);
      });
}

}  // namespace simile::cli
