// Gives the elaborator the files that it asks for, from the disk.
#pragma once

#include <memory>

#include "front/elab/file_reader.h"

namespace simile::project {

// The files that it reads join `sources`.
std::unique_ptr<elab::FileReader> disk_reader(Sources& sources);

}  // namespace simile::project
