// The assembler, on any text. What it accepts must survive being stored and printed.
#include <cstdlib>

#include "back/bytecode/file.h"
#include "back/bytecode/text.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace bytecode = simile::bytecode;
  std::string file;
  try {
    file = encode(bytecode::assemble({reinterpret_cast<const char*>(data), size}));
  } catch (const bytecode::TextError&) {
    return 0;
  }
  if (encode(bytecode::assemble(disassemble(bytecode::decode(file)))) != file) std::abort();
  return 0;
}
