#include "apps/cli/terminal.h"

#include <cstdlib>

namespace simile::cli {

void write(std::FILE* stream, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream);
}

void exit_now(int status) {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) std::_Exit(status);
  write(stderr, "simile: error: cannot write to standard output\n");
  std::_Exit(EXIT_FAILURE);
}

}  // namespace simile::cli
