// Files, directories and descriptors, where a call needs a struct or takes varying arguments.
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/control/start.h"
#include "runtime/export.h"
#include "runtime/os/support.h"

namespace simile::runtime {
namespace {

bool shares_input = false;

int store_status(int result, const struct stat& status, std::int64_t* fields) {
  if (result != 0) return -1;
  store_fields(fields, status.st_mode, status.st_ino, status.st_dev, status.st_nlink, status.st_uid,
               status.st_gid, status.st_size, status.st_atim.tv_sec, status.st_atim.tv_nsec,
               status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
               status.st_ctim.tv_nsec);
  return 0;
}

}  // namespace

void share_standard_input() { shares_input = true; }

SIMILE_EXPORT int simile_open(const char* path, int flags, mode_t mode) {
  return open(path, flags, mode);
}

SIMILE_EXPORT int simile_fcntl(int fd, int command, int argument) {
  return fcntl(fd, command, argument);
}

SIMILE_EXPORT std::int64_t simile_read(int fd, char* bytes, std::int64_t start, std::int64_t count,
                                       int may_block) {
  if (fd == STDIN_FILENO && shares_input && count > 1) count = 1;
  return with_blocking(fd, may_block, [=] { return read(fd, bytes + start, count); });
}

SIMILE_EXPORT std::int64_t simile_write(int fd, const char* bytes, std::int64_t start,
                                        std::int64_t count, int may_block) {
  return with_blocking(fd, may_block, [=] { return write(fd, bytes + start, count); });
}

SIMILE_EXPORT int simile_stat(const char* path, int follow_link, std::int64_t* fields) {
  struct stat status {};
  return store_status(follow_link != 0 ? stat(path, &status) : lstat(path, &status), status,
                      fields);
}

SIMILE_EXPORT int simile_fstat(int fd, std::int64_t* fields) {
  struct stat status {};
  return store_status(fstat(fd, &status), status, fields);
}

SIMILE_EXPORT std::int64_t simile_regular_file_size(int fd) {
  struct stat status {};
  return fstat(fd, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

// How much of a regular file lies after the current position; negative for anything else.
SIMILE_EXPORT std::int64_t simile_bytes_left(int fd) {
  const std::int64_t size = simile_regular_file_size(fd);
  return size < 0 ? -1 : size - lseek(fd, 0, SEEK_CUR);
}

// Returns 1 or 0, and fails only for reasons other than the path and its permissions.
SIMILE_EXPORT int simile_access(const char* path, int mode) {
  if (access(path, mode) == 0) return 1;
  switch (errno) {
    case EACCES:
    case ELOOP:
    case ENAMETOOLONG:
    case ENOENT:
    case ENOTDIR:
    case EPERM:
    case EROFS:
    case ETXTBSY: return 0;
    default: return -1;
  }
}

SIMILE_EXPORT int simile_set_file_times(const char* path, std::int64_t accessed,
                                        std::int64_t accessed_nanos, std::int64_t modified,
                                        std::int64_t modified_nanos) {
  const timespec times[] = {{accessed, accessed_nanos}, {modified, modified_nanos}};
  return utimensat(AT_FDCWD, path, times, 0);
}

// The name is null after the last entry.
SIMILE_EXPORT int simile_read_directory(DIR* directory, const char** name) {
  errno = 0;
  const dirent* entry = readdir(directory);
  *name = entry != nullptr ? entry->d_name : nullptr;
  return entry == nullptr && errno != 0 ? -1 : 0;
}

SIMILE_EXPORT int simile_lock_file(int fd, int command, std::int64_t* fields) {
  struct flock lock {};
  lock.l_type = static_cast<short>(fields[0]);
  lock.l_whence = static_cast<short>(fields[1]);
  lock.l_start = fields[2];
  lock.l_len = fields[3];
  if (fcntl(fd, command, &lock) != 0) return -1;
  store_fields(fields, lock.l_type, lock.l_whence, lock.l_start, lock.l_len, lock.l_pid);
  return 0;
}

}  // namespace simile::runtime
