// Only `bootstrap run` takes digests, and it needs processes.
#include "apps/bootstrap/digest.h"

#include "driver/error.h"

namespace simile::bootstrap {

std::string digest_text(std::string_view /*text*/) {
  throw driver::Error("a web page can plan and draw a bootstrap, but not run it");
}

std::string digest_path(const std::filesystem::path& /*path*/,
                        const std::filesystem::path& /*skipped*/) {
  return digest_text("");
}

}  // namespace simile::bootstrap
