// The executable that `simile build` copies. It replaces these two sections with the program.
#include "runtime/control/start.h"

asm(".pushsection .simile_text, \"ax\", @progbits\n"
    ".zero 16\n"
    ".popsection\n"
    ".pushsection .simile_data, \"aw\", @progbits\n"
    ".zero 16\n"
    ".popsection");

int main(int argc, char** argv) { simile::runtime::run_image(argc, argv); }
