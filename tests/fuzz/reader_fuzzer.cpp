// The reader of bytecode files, on any contents behind a sound header.
#include <cstdlib>

#include "back/bytecode/file.h"
#include "back/bytecode/text.h"
#include "back/bytecode/verify.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace bytecode = simile::bytecode;
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const std::string file = bytecode::seal(input.substr(std::min(size, bytecode::kHeaderSize)));
  bytecode::Module module;
  try {
    module = bytecode::decode(file);
    bytecode::verify(module);
  } catch (const bytecode::Error&) {
    return 0;
  }
  if (encode(bytecode::assemble(disassemble(module))) != file) std::abort();
  return 0;
}
