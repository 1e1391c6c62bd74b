// The text of each file: the editor's while it is open, and otherwise the disk's.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

namespace simile::lsp {

// Files are known by this path, which is the same for all that lead to one file. A document that
// has no file is known by its URI.
std::string real_path(const std::string& path);
bool is_inside(const std::string& path, const std::string& folder);

// A copy is cheap, and may be changed to try an edit out.
class Texts {
 public:
  struct Content {
    std::shared_ptr<const std::string> text;  // It is null if the file cannot be read.
    std::error_code error;
  };

  void open(const std::string& path, std::string text);
  void close(const std::string& path);
  bool is_open(const std::string& path) const { return open_.contains(path); }

  Content read(const std::string& path);
  // Makes the next `read` go to the disk again.
  void forget(const std::string& path) { disk_.erase(path); }
  // The files that have changed, appeared or gone since they were read.
  std::vector<std::string> changed_on_disk() const;

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
  static Stamp stamp_of(const std::string& path);

  std::map<std::string, Content> open_;
  std::map<std::string, std::pair<Stamp, Content>> disk_;
};

}  // namespace simile::lsp
