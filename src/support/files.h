// Reads and writes whole files. A failure throws std::system_error, whose message names the file.
#pragma once

#include <sys/types.h>

#include <limits>
#include <string>
#include <string_view>

namespace simile {

// A file of more than `max_size` bytes fails with std::errc::file_too_large.
std::string read_file(const std::string& path,
                      std::size_t max_size = std::numeric_limits<std::size_t>::max());
std::string read_standard_input();

// The first `count` bytes of a plain file. It is empty for any other file, and never throws.
std::string read_file_start(const std::string& path, std::size_t count);

// Puts a new file where `path` leads, so that nobody sees it half written and a failure leaves the
// old one. The umask applies to `mode`. A device, a pipe or /dev/stdout is written to directly.
void replace_file(const std::string& path, std::string_view bytes, mode_t mode);

// Changes the text of an existing file, and keeps its owner, permissions, hard links and
// attributes. A failure leaves the old text.
void rewrite_file(const std::string& path, std::string_view bytes);

// One of Simile's folders in the user's cache, which may not exist yet. It is empty if the user has
// no cache.
std::string cache_folder(std::string_view name);

// A new folder, which is removed with its contents at the end of the scope.
class TemporaryFolder {
 public:
  TemporaryFolder();
  explicit TemporaryFolder(const std::string& parent);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::string& path() const { return path_; }
  std::string file(std::string_view name) const { return path_ + '/' + std::string(name); }

 private:
  std::string path_;
};

}  // namespace simile
