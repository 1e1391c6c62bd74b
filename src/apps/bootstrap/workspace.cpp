#include "apps/bootstrap/workspace.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>
#include <random>

#include "driver/error.h"
#include "support/files.h"

namespace simile::bootstrap {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kRecords = ".records";

}  // namespace

Workspace::Workspace(const fs::path& folder) {
  // Steps remove what is in their way, which must never be the user's.
  if (fs::exists(folder) && !fs::exists(folder / kRecords) && !fs::is_empty(folder)) {
    throw driver::Error(
        fmt::format("the work folder `{}` already holds other files", folder.native()));
  }
  if (std::error_code error; !fs::create_directories(folder / kRecords, error) && error) {
    throw driver::Error(
        fmt::format("cannot make the work folder `{}`: {}; --work-dir names another",
                    folder.native(), error.message()));
  }
  folder_ = fs::canonical(folder);
  // Commands inherit the lock, so one that outlives its run cannot write into the next.
  lock_ = open((folder_ / kRecords).c_str(), O_RDONLY);
  if (flock(lock_, LOCK_EX | LOCK_NB) != 0) {
    close(lock_);
    throw driver::Error(
        fmt::format("another run, or a command that it started, is using `{}`", folder.native()));
  }
}

Workspace::~Workspace() { close(lock_); }

fs::path Workspace::record_file(const std::string& step) const { return folder_ / kRecords / step; }

std::optional<std::string> Workspace::interrupted_run() const {
  return fs::exists(run_file()) ? std::optional(read_file(run_file())) : std::nullopt;
}

std::string Workspace::begin_run() const {
  std::random_device random;
  std::string name = fmt::format("{} {} {}\n", random(), random(), random());
  replace_file(run_file(), name, 0666);
  return name;
}

std::optional<Record> Workspace::recall(const std::string& step) const {
  Record record;
  std::ifstream file(record_file(step));
  file >> record.key >> record.sha256 >> record.usage.cpu_seconds >> record.usage.wall_seconds >>
      record.usage.peak_bytes;
  return file ? std::optional(record) : std::nullopt;
}

void Workspace::remember(const std::string& step, const Record& record) const {
  const Usage& usage = record.usage;
  replace_file(record_file(step),
               fmt::format("{} {} {:.3f} {:.3f} {}\n", record.key, record.sha256, usage.cpu_seconds,
                           usage.wall_seconds, usage.peak_bytes),
               0666);
}

void Workspace::forget(const std::string& step) const {
  for (const fs::path& path : {record_file(step), folder_ / step, log(step)}) fs::remove_all(path);
}

}  // namespace simile::bootstrap
