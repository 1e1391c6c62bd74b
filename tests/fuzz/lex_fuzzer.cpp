// The lexer generator, on any bytes.
#include "front/lex/generate.h"
#include "source_input.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  simile::fuzz::SourceInput input(data, size);
  const auto outputs = simile::lex::generate(input.file, simile::lex::Numbering::Smlnj,
                                             input.sources, input.diagnostics);
  if (outputs.empty() != input.diagnostics.has_errors()) std::abort();
  input.check_diagnostics();
  return 0;
}
