// Functions of Linux that Simile's own C++ calls, and that Emscripten does not have.
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "runtime/control/failure.h"

int posix_spawn(pid_t*, const char*, const posix_spawn_file_actions_t*, const posix_spawnattr_t*,
                char* const*, char* const*) {
  return ENOSYS;
}
decltype(posix_spawn) posix_spawnp __attribute__((alias("posix_spawn")));

int sigsuspend(const sigset_t* /*mask*/) {
  simile::runtime::fail("a web page has no signals to wait for");
}

// No file has extended attributes.
ssize_t flistxattr(int /*file*/, char* /*names*/, size_t /*size*/) { return 0; }

// Every file is in memory, so one without a name will do.
int memfd_create(const char* /*name*/, unsigned /*flags*/) {
  char path[] = "/tmp/memfdXXXXXX";
  const int file = mkstemp(path);
  unlink(path);
  return file;
}
