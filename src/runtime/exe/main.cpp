// The executable that `simile build` copies. It replaces these two sections with the program.
// Nothing refers to them, so the flag R keeps them under the linker's --gc-sections.
#include "runtime/control/start.h"

asm(".pushsection .simile_text, \"axR\", @progbits\n"
    ".zero 16\n"
    ".popsection\n"
    ".pushsection .simile_data, \"awR\", @progbits\n"
    ".zero 16\n"
    ".popsection");

int main(int argc, char** argv) {
  using namespace simile;
  runtime::run_image(*reinterpret_cast<const abi::ImageHeader*>(abi::kDataBegin), argc, argv);
}
