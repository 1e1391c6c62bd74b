#include <cstdlib>

#include "apps/cli/bytecode_file.h"
#include "apps/cli/output_file.h"
#include "apps/cli/subcommands.h"
#include "back/bytecode/file.h"
#include "support/files.h"

namespace simile::cli {

int asm_command(CommandLine& line) {
  Request request;
  std::string input;
  std::string output;
  line.operand("FILE", "Bytecode text (.sma)", input);
  line.value({"-o,--output", "FILE", "By default, FILE with the suffix .smb"}, output);
  add_format_option(line, request);
  line.parse();
  const std::optional<bytecode::Module> module = read_bytecode_text(input, request);
  if (!module) return EXIT_FAILURE;
  replace_file(output_path(output, ".smb", {input}), bytecode::encode(*module), 0666);
  return EXIT_SUCCESS;
}

}  // namespace simile::cli
