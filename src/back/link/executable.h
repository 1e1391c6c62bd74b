// Makes a stand-alone executable without a linker.
#pragma once

#include <string>
#include <string_view>

#include "back/link/image.h"

namespace simile::link {

// `runtime` is the linked runtime: an ELF file whose last three segments are placeholders. Returns
// its bytes with the image in their place, and with the image's symbols. The result depends only on
// the arguments. Throws std::runtime_error if the file is laid out in another way.
std::string make_executable(const Image& image, std::string_view runtime);

}  // namespace simile::link
