#include "runtime/gc/old_space.h"

namespace simile::runtime {

void OldSpace::add_chunk() {
  const std::optional<Region> chunk = pool_.take_huge_page();
  if (!chunk) fail_for_lack_of_memory();
  chunks.push({chunk->begin, 0});
}

}  // namespace simile::runtime
