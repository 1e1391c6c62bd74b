// What `simile build` copies on a processor that has no native back end. It appends a bytecode
// file, and then that file's size in eight bytes.
#include <cstdint>
#include <fstream>
#include <string>

#include "back/bytecode/file.h"
#include "back/vm/load.h"
#include "runtime/control/failure.h"
#include "runtime/control/start.h"

namespace {

std::string appended_bytecode() {
  std::ifstream self("/proc/self/exe", std::ios::binary);
  self.exceptions(std::ios::failbit);
  std::int64_t size = 0;
  constexpr std::streamsize kSizeBytes = sizeof size;
  self.seekg(-kSizeBytes, std::ios::end).read(reinterpret_cast<char*>(&size), kSizeBytes);
  self.seekg(-kSizeBytes, std::ios::end).seekg(-size, std::ios::cur);
  std::string bytes(size, '\0');
  self.read(bytes.data(), size);
  return bytes;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    simile::vm::load(simile::bytecode::decode(appended_bytecode()));
  } catch (const std::exception& error) {
    simile::runtime::fail("cannot load the program in this executable: %s", error.what());
  }
  simile::runtime::run_image(simile::vm::image(), argc, argv);
}
