// The executable that `simile build` copies. It moves these three sections to just past all the
// others, and fills them with a program's globals, code and data. Nothing refers to them, so the
// flag R keeps them under the linker's --gc-sections.
#include <elf.h>
#include <sys/mman.h>

#include <span>

#include "runtime/control/failure.h"
#include "runtime/control/imports.h"
#include "runtime/control/start.h"
#include "runtime/os/memory.h"

asm(".pushsection .simile_globals, \"awR\", %progbits\n.zero 16\n.popsection\n"
    ".pushsection .simile_text, \"axR\", %progbits\n.zero 16\n.popsection\n"
    ".pushsection .simile_data, \"awR\", %progbits\n.zero 16\n.popsection");

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier)
extern "C" const Elf64_Ehdr __ehdr_start;
// A program that was assembled defines this instead, and the system has relocated it.
extern "C" __attribute__((weak)) simile::abi::ImageHeader simile_image;
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)

namespace simile::runtime {
namespace {

Word last_segment() {
  const Word file = address_of(&__ehdr_start);
  const auto* segments = reinterpret_cast<const Elf64_Phdr*>(file + __ehdr_start.e_phoff);
  Word bias = 0;
  Word last = 0;
  for (const Elf64_Phdr& segment : std::span(segments, __ehdr_start.e_phnum)) {
    if (segment.p_type != PT_LOAD) continue;
    if (last == 0 && segment.p_offset == 0) bias = file - segment.p_vaddr;
    last = bias + segment.p_vaddr;
  }
  return last;
}

void link_imports(const abi::ImageHeader& image) {
  for (const abi::Import& import : std::span(image.imports, image.import_count)) {
    *import.slot = resolve_import(import.name);
    if (*import.slot == nullptr) fail("cannot find the C function `%s`", import.name);
  }
}

const abi::ImageHeader& load_image() {
  if (&simile_image != nullptr) {
    link_imports(simile_image);
    return simile_image;
  }
  const Word base = last_segment();
  const auto& image = *reinterpret_cast<const abi::ImageHeader*>(base);
  const auto* relocations = reinterpret_cast<const abi::Offset*>(base + image.data_end);
  for (const abi::Offset at : std::span(relocations, image.relocation_count)) {
    *words_at(base + at) += base;
  }
  link_imports(image);
  const Word first_page = base - base % page_size();
  mprotect(words_at(first_page), image.data_end - first_page, PROT_READ);
  return image;
}

}  // namespace
}  // namespace simile::runtime

int main(int argc, char** argv) {
  simile::runtime::run_image(simile::runtime::load_image(), argc, argv);
}
