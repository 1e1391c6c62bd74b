#include <cstdlib>

#include "apps/cli/bytecode_file.h"
#include "apps/cli/output_file.h"
#include "apps/cli/subcommands.h"
#include "apps/cli/terminal.h"
#include "back/bytecode/text.h"
#include "support/files.h"

namespace simile::cli {

int disasm_command(CommandLine& line) {
  std::string input;
  std::string output;
  line.operand("FILE", "Bytecode (.smb)", input);
  line.value({"-o,--output", "FILE", "By default, standard output"}, output);
  line.parse();
  const std::optional<bytecode::Module> module = read_bytecode(input, Request());
  if (!module) return EXIT_FAILURE;
  const std::string text = bytecode::disassemble(*module);
  if (output.empty()) {
    write(stdout, text);
  } else {
    replace_file(output_path(output, ".sma", {input}), text, 0666);
  }
  return EXIT_SUCCESS;
}

}  // namespace simile::cli
