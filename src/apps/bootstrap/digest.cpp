#include "apps/bootstrap/digest.h"

#include <fmt/format.h>
#include <sha2.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <map>

#include "driver/error.h"

namespace simile::bootstrap {
namespace {

namespace fs = std::filesystem;

using Hexadecimal = std::array<char, SHA256_DIGEST_STRING_LENGTH>;

std::string digest_file(const fs::path& file) {
  if (fs::is_other(file))
    throw driver::Error(fmt::format("`{}` is not a plain file", file.native()));
  Hexadecimal digest{};
  if (SHA256File(file.c_str(), digest.data()) == nullptr) {
    throw driver::Error(fmt::format("cannot read `{}`: {}", file.native(), std::strerror(errno)));
  }
  return digest.data();
}

std::string digest_folder(const fs::path& folder, const fs::path& skipped) {
  std::map<std::string, std::string> contents;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    std::error_code ignored;
    std::string& content = contents[entry.path().filename()];
    if (entry.is_regular_file(ignored)) {
      content = digest_file(entry);
    } else if (entry.is_symlink()) {
      content = "link " + fs::read_symlink(entry).native();
    } else if (entry.is_directory() && !fs::equivalent(entry, skipped, ignored)) {
      content = "folder " + digest_folder(entry, skipped);
    }
  }
  std::string listing;
  for (const auto& [name, content] : contents) listing += name + '\0' + content + '\0';
  return digest_text(listing);
}

}  // namespace

std::string digest_text(std::string_view text) {
  Hexadecimal digest{};
  return SHA256Data(reinterpret_cast<const std::uint8_t*>(text.data()), text.size(), digest.data());
}

std::string digest_path(const fs::path& path, const fs::path& skipped) {
  return fs::is_directory(path) ? digest_folder(path, skipped) : digest_file(path);
}

}  // namespace simile::bootstrap
