#include "support/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

namespace simile {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_file_error(std::string_view verb, const std::string& path,
                                   int error = errno) {
  throw std::system_error(error, std::generic_category(),
                          fmt::format("cannot {} `{}`", verb, path));
}

// Its methods return false, with errno set, if they fail.
class OpenFile {
 public:
  OpenFile() = default;
  OpenFile(const fs::path& path, int flags) { open(path, flags); }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { close(); }

  bool open(const fs::path& path, int flags, mode_t mode = 0) {
    descriptor_ = ::open(path.c_str(), flags | O_CLOEXEC, mode);
    return is_open();
  }
  bool close() { return !is_open() || ::close(std::exchange(descriptor_, -1)) == 0; }
  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

 private:
  int descriptor_ = -1;
};

std::string read_all(int descriptor, const std::string& path, std::size_t max_size) {
  std::string bytes;
  std::array<char, 1U << 16U> buffer;
  while (const ssize_t count = read(descriptor, buffer.data(), buffer.size())) {
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw_file_error("read", path);
    bytes.append(buffer.data(), count);
    if (bytes.size() > max_size) throw_file_error("read", path, EFBIG);
  }
  return bytes;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

// While it lasts, signals wait, so that Ctrl-C cannot leave a write half done. A write past
// `ulimit -f` then fails as any other does, rather than ending the process.
class UninterruptedWrite {
 public:
  UninterruptedWrite() {
    sigset_t signals;
    sigfillset(&signals);
    sigdelset(&signals, SIGXFSZ);
    sigprocmask(SIG_BLOCK, &signals, &old_mask_);
    struct sigaction ignore {};
    ignore.sa_handler = SIG_IGN;
    sigaction(SIGXFSZ, &ignore, &old_action_);
  }
  UninterruptedWrite(const UninterruptedWrite&) = delete;
  UninterruptedWrite& operator=(const UninterruptedWrite&) = delete;
  ~UninterruptedWrite() {
    sigaction(SIGXFSZ, &old_action_, nullptr);
    sigprocmask(SIG_SETMASK, &old_mask_, nullptr);
  }

 private:
  sigset_t old_mask_{};
  struct sigaction old_action_ {};
};

// A hidden file with a name that was free. It is removed at the end of the scope, unless it has
// been moved or kept.
class TemporaryFile : public OpenFile {
 public:
  TemporaryFile(const fs::path& folder, mode_t mode) {
    for (unsigned attempt = 0; !is_open(); ++attempt) {
      const fs::path path = folder / fmt::format(".simile-{}-{}", getpid(), attempt);
      if (open(path, O_WRONLY | O_CREAT | O_EXCL, mode)) {
        path_ = path;
      } else if (errno != EEXIST) {
        break;
      }
    }
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
    if (!path_.empty()) unlink(path_.c_str());
  }

  bool fill(std::string_view bytes) const { return is_open() && write_all(descriptor(), bytes); }
  bool fill_durably(std::string_view bytes) const {
    return fill(bytes) && fsync(descriptor()) == 0;
  }
  bool move_to(const fs::path& target) {
    if (!close() || std::rename(path_.c_str(), target.c_str()) != 0) return false;
    path_.clear();
    return true;
  }
  std::string keep() { return std::exchange(path_, {}); }

 private:
  std::string path_;
};

// Whether the link stands for an open file of this process, as the one behind /dev/stdout does.
bool is_descriptor_link(const fs::path& link) {
  std::error_code ignored;
  return fs::is_symlink(link, ignored) &&
         fs::equivalent(link.parent_path(), "/proc/self/fd", ignored);
}

// Follows links up to a descriptor's link, or to a name that is no link and may not exist yet.
fs::path end_of_links(const std::string& path) {
  constexpr int kMaxLinks = 40;  // As many as Linux follows.
  fs::path end = path;
  std::error_code ignored;
  for (int count = 0; fs::is_symlink(end, ignored) && !is_descriptor_link(end); ++count) {
    if (count == kMaxLinks) throw_file_error("write", path, ELOOP);
    end = end.parent_path() / fs::read_symlink(end);
  }
  return end;
}

// Gives `twin` the owner and permissions of `original`. Returns whether it can now take the
// original's place with no loss of hard links, flags or extended attributes, such as an ACL.
bool make_twin(const OpenFile& twin, const OpenFile& original) {
  const auto examine = [](const OpenFile& file, struct statx& status) {
    return statx(file.descriptor(), "", AT_EMPTY_PATH, STATX_BASIC_STATS, &status) == 0 &&
           flistxattr(file.descriptor(), nullptr, 0) <= 0;
  };
  struct statx wanted {};
  struct statx found {};
  return twin.is_open() && examine(original, wanted) && examine(twin, found) &&
         wanted.stx_nlink == 1 && wanted.stx_attributes == found.stx_attributes &&
         fchown(twin.descriptor(), wanted.stx_uid, wanted.stx_gid) == 0 &&
         fchmod(twin.descriptor(), wanted.stx_mode & 07777) == 0;
}

// It truncates last, so that the blocks of the old text are still there to restore it on a full
// disk.
bool overwrite(const OpenFile& file, std::string_view bytes) {
  const int descriptor = file.descriptor();
  return lseek(descriptor, 0, SEEK_SET) == 0 && write_all(descriptor, bytes) &&
         ftruncate(descriptor, static_cast<off_t>(bytes.size())) == 0 && fsync(descriptor) == 0;
}

void rewrite_in_place(const OpenFile& file, const std::string& path, const fs::path& folder,
                      std::string_view bytes) {
  const std::string old_bytes = read_file(path);
  TemporaryFile copy(access(folder.c_str(), W_OK) == 0 ? folder : fs::temp_directory_path(), 0600);
  if (!copy.fill_durably(old_bytes)) throw_file_error("keep a copy of", path);
  if (overwrite(file, bytes)) return;
  const int error = errno;
  if (overwrite(file, old_bytes)) throw_file_error("write", path, error);
  throw std::system_error(
      error, std::generic_category(),
      fmt::format("cannot write `{}`, whose old text is now in `{}`", path, copy.keep()));
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_size) {
  const OpenFile file(path, O_RDONLY);
  if (!file.is_open()) throw_file_error("read", path);
  return read_all(file.descriptor(), path, max_size);
}

std::string read_standard_input() {
  return read_all(STDIN_FILENO, "/dev/stdin", std::numeric_limits<std::size_t>::max());
}

std::string read_file_start(const std::string& path, std::size_t count) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return {};
  std::string bytes(count, '\0');
  const ssize_t found = read(OpenFile(path, O_RDONLY).descriptor(), bytes.data(), count);
  bytes.resize(found < 0 ? 0 : found);
  return bytes;
}

void replace_file(const std::string& path, std::string_view bytes, mode_t mode) {
  const fs::path target = end_of_links(path);
  std::error_code ignored;
  if (is_descriptor_link(target)) {
    // Opening it anew would lose the position that the shell has given it.
    if (!write_all(std::stoi(target.filename()), bytes)) throw_file_error("write", path);
  } else if (fs::is_other(path, ignored)) {
    OpenFile device(path, O_WRONLY);
    if (!device.is_open() || !write_all(device.descriptor(), bytes) || !device.close()) {
      throw_file_error("write", path);
    }
  } else {
    const UninterruptedWrite guard;
    TemporaryFile file(target.parent_path(), mode);
    if (!file.fill(bytes) || !file.move_to(target)) throw_file_error("write", path);
  }
}

void rewrite_file(const std::string& path, std::string_view bytes) {
  if (!fs::is_regular_file(path)) throw_file_error("rewrite", path, ESPIPE);
  const OpenFile file(path, O_WRONLY);
  if (!file.is_open()) throw_file_error("write", path);
  const fs::path target = fs::canonical(path);
  const UninterruptedWrite guard;
  // A rename is safer than a write in place, since not even a crash can leave it half done.
  if (TemporaryFile twin(target.parent_path(), 0600); make_twin(twin, file)) {
    if (!twin.fill_durably(bytes) || !twin.move_to(target)) throw_file_error("write", path);
    return;
  }
  rewrite_in_place(file, path, target.parent_path(), bytes);
}

// As the XDG Base Directory Specification says, a relative path counts as none.
std::string cache_folder(std::string_view name) {
  for (const auto& [variable, below] : {std::pair("XDG_CACHE_HOME", ""), {"HOME", ".cache"}}) {
    const char* const root = std::getenv(variable);
    if (root != nullptr && root[0] == '/')
      return std::filesystem::path(root) / below / "simile" / name;
  }
  return "";
}

TemporaryFolder::TemporaryFolder() : TemporaryFolder(fs::temp_directory_path()) {}

TemporaryFolder::TemporaryFolder(const std::string& parent)
    : path_(fs::path(parent) / ".simile-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw_file_error("make a folder in", parent);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace simile
