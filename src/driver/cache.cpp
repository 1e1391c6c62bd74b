// An entry's file holds a checksum, the warnings, a NUL, and a bytecode file, in that order.
#include "driver/cache.h"

#define XXH_INLINE_ALL
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <xxhash.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <vector>

#include "back/bytecode/file.h"
#include "support/files.h"

namespace simile::driver {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kHashDigits = 32;

// The hexadecimal digits of XXH3's 128-bit hash.
std::string fingerprint(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

// Identifies this executable, and so the library inside it too. It uses the time of the file's last
// change of status, which unlike the time of the last write cannot be set.
std::string compiler_identity() {
  struct stat self {};
  if (stat("/proc/self/exe", &self) != 0) return {};
  return fmt::format("{} {} {} {}.{}", SIMILE_VERSION, self.st_ino, self.st_size,
                     self.st_ctim.tv_sec, self.st_ctim.tv_nsec);
}

// Removes the least recently used files. In time that includes any temporary file that a killed run
// left.
void trim(const fs::path& folder) {
  struct File {
    fs::file_time_type used;
    std::uintmax_t size;
    fs::path path;
  };
  std::vector<File> files;
  std::error_code gone;  // Another run may be trimming too.
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    File file{entry.last_write_time(gone), entry.file_size(gone), entry.path()};
    if (!gone) files.push_back(std::move(file));
  }
  std::ranges::sort(files, std::greater(), &File::used);
  std::uintmax_t total = 0;
  for (std::size_t i = 0; i < files.size(); ++i) {
    total += files[i].size;
    if (total > Cache::kMaxBytes || i >= Cache::kMaxEntries) fs::remove(files[i].path, gone);
  }
}

}  // namespace

Cache::Cache(std::span<const std::string> settings, std::span<const SourceFile* const> sources) {
  const fs::path folder = cache_folder("bytecode");
  std::string key = compiler_identity();
  if (folder.empty() || key.empty()) return;
  for (const std::string& setting : settings) key += " option " + fingerprint(setting);
  for (const SourceFile* source : sources) {
    key += " file " + fingerprint(source->name) + fingerprint(source->text);
  }
  path_ = folder / fingerprint(key);
}

std::optional<Cache::Entry> Cache::find() const try {
  if (!fs::is_regular_file(path_)) return std::nullopt;
  const std::string bytes = read_file(path_);
  const std::string_view rest = std::string_view(bytes).substr(std::min(kHashDigits, bytes.size()));
  if (!bytes.starts_with(fingerprint(rest))) return std::nullopt;
  utimensat(AT_FDCWD, path_.c_str(), nullptr, 0);
  const std::size_t end = rest.find('\0');
  return Entry{bytecode::decode(rest.substr(end + 1)), std::string(rest.substr(0, end))};
} catch (const std::runtime_error&) {
  return std::nullopt;
}

void Cache::keep(const bytecode::Module& module, const std::string& warnings) const try {
  if (path_.empty() || warnings.find('\0') != std::string::npos) return;
  const std::string rest = warnings + '\0' + bytecode::encode(module);
  if (rest.size() > kMaxBytes / 2) return;
  const fs::path folder = fs::path(path_).parent_path();
  fs::create_directories(folder);
  replace_file(path_, fingerprint(rest) + rest, 0600);
  trim(folder);
} catch (const std::runtime_error&) {
  return;
}

}  // namespace simile::driver
