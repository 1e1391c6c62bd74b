#include "apps/lsp/workspace/texts.h"

#include "support/files.h"
#include "support/sources.h"

namespace simile::lsp {

namespace fs = std::filesystem;

namespace {

// A pipe or a device is refused, since reading it might never end.
Texts::Content read_plain_file(const std::string& path) {
  std::error_code error;
  if (!fs::is_regular_file(path, error))
    return {nullptr, error ? error : std::make_error_code(std::errc::invalid_argument)};
  try {
    return {std::make_shared<const std::string>(read_file(path, Sources::kMaxFileSize))};
  } catch (const std::system_error& failure) {
    return {nullptr, failure.code()};
  }
}

}  // namespace

std::string real_path(const std::string& path) {
  if (!path.starts_with('/')) return path;
  std::error_code error;
  const fs::path real = fs::weakly_canonical(path, error);
  return error ? path : real.native();
}

bool is_inside(const std::string& path, const std::string& folder) {
  return !folder.empty() && path.starts_with(folder.ends_with('/') ? folder : folder + '/');
}

void Texts::open(const std::string& path, std::string text) {
  // If an editor sends a byte-order mark, it counts that as a character.
  if (text.starts_with(kByteOrderMark)) text.replace(0, kByteOrderMark.size(), " ");
  open_[path] = {std::make_shared<const std::string>(std::move(text))};
}

void Texts::close(const std::string& path) {
  open_.erase(path);
  forget(path);
}

Texts::Content Texts::read(const std::string& path) {
  if (const auto open = open_.find(path); open != open_.end()) return open->second;
  const auto [known, is_new] = disk_.try_emplace(path);
  if (is_new) known->second = {stamp_of(path), read_plain_file(path)};
  return known->second.second;
}

std::vector<std::string> Texts::changed_on_disk() const {
  std::vector<std::string> paths;
  for (const auto& [path, known] : disk_) {
    if (!is_open(path) && stamp_of(path) != known.first) paths.push_back(path);
  }
  return paths;
}

Texts::Stamp Texts::stamp_of(const std::string& path) {
  std::error_code ignored;  // A file that is missing has a stamp of its own.
  return {fs::last_write_time(path, ignored), fs::file_size(path, ignored)};
}

}  // namespace simile::lsp
