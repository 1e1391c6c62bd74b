#include "apps/cli/generating.h"
#include "apps/cli/subcommands.h"
#include "front/lex/generate.h"

namespace simile::cli {

int lex_command(CommandLine& line) {
  bool counts_as_smlnj = false;
  line.flag({"--smlnj", "", "Count as SML/NJ does: yypos from 2 and yylineno from 1, not from 0"},
            counts_as_smlnj);
  return generate_files(
      line, "ML-Lex specifications; each gives FILE.sml",
      [&](const SourceFile& file, const Sources& sources, Diagnostics& diagnostics) {
        const auto numbering = counts_as_smlnj ? lex::Numbering::Smlnj : lex::Numbering::Mlton;
        return lex::generate(file, numbering, sources, diagnostics);
      });
}

}  // namespace simile::cli
