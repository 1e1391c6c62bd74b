// The lexer and the parser, on any bytes.
#include "front/syntax/parse.h"
#include "front/syntax/print.h"
#include "source_input.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  simile::fuzz::SourceInput input(data, size);
  const auto tree =
      simile::syntax::parse(input.file, input.language, input.symbols, input.diagnostics);
  input.check_diagnostics();
  simile::syntax::print_tokens(input.file, tree->tokens);
  simile::syntax::print_tree(*tree);
  return 0;
}
