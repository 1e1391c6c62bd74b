#include "front/project/disk_reader.h"

#include <filesystem>
#include <optional>

namespace simile::project {
namespace {

class DiskReader final : public elab::FileReader {
 public:
  explicit DiskReader(Sources& sources) : sources_(sources) {}

  const SourceFile* read(const std::string& path, std::error_code& error) override {
    return sources_.read(path, error);
  }

  std::string identify(const std::string& path) override {
    std::error_code ignored;  // Reading the file will report what is wrong with the path.
    return std::filesystem::weakly_canonical(path, ignored);
  }

  library::Index read_library(const std::string& folder, std::error_code& error) override {
    return library_.emplace(folder, error).index();
  }

 private:
  Sources& sources_;
  std::optional<library::Directory> library_;
};

}  // namespace

std::unique_ptr<elab::FileReader> disk_reader(Sources& sources) {
  return std::make_unique<DiskReader>(sources);
}

}  // namespace simile::project
