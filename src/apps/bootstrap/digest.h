// SHA-256, in hexadecimal.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace simile::bootstrap {

std::string digest_text(std::string_view text);

// A file's digest is what `sha256sum` prints. A folder's covers the names and contents of all that
// is in it, apart from the folder `skipped`.
std::string digest_path(const std::filesystem::path& path,
                        const std::filesystem::path& skipped = {});

}  // namespace simile::bootstrap
