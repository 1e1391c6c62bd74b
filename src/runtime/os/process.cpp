// Processes and their environment.
#include <fcntl.h>
#include <spawn.h>
#include <sys/times.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "runtime/export.h"
#include "runtime/os/support.h"

namespace simile::runtime {
namespace {

// Returns an error number, as posix_spawn does.
int spawn_on(pid_t& pid, const char* path, char* const* arguments, char* const* environment,
             int input, int output, int errors = STDERR_FILENO, bool searches = false) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const int streams[] = {input, output, errors};
  for (int fd = 0; fd < 3; ++fd) {
    // A standard stream that the child inherits as it is may be closed.
    if (streams[fd] != fd || fcntl(fd, F_GETFD) >= 0) {
      posix_spawn_file_actions_adddup2(&actions, streams[fd], fd);
    }
  }
  const auto spawn = searches ? posix_spawnp : posix_spawn;
  const int error = spawn(&pid, path, &actions, nullptr, arguments, environment);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

// Starts a program. `ends` receives a pipe from its standard output and one to its standard input.
SIMILE_EXPORT pid_t simile_spawn_piped(const char* path, char* const* arguments,
                                       char* const* environment, int* ends) {
  int input[2] = {-1, -1};
  int output[2] = {-1, -1};
  pid_t pid = -1;
  const int error = pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0
                        ? spawn_on(pid, path, arguments, environment, input[0], output[1])
                        : errno;
  close(input[0]);
  close(output[1]);
  ends[0] = output[0];
  ends[1] = input[1];
  if (error == 0) return pid;
  close(ends[0]);
  close(ends[1]);
  errno = error;
  return -1;
}

// Starts a program on three descriptors, looking for it in PATH if it `searches`.
SIMILE_EXPORT pid_t simile_spawn(const char* path, int searches, char* const* arguments,
                                 char* const* environment, const int* streams) {
  pid_t pid = -1;
  errno = spawn_on(pid, path, arguments, environment, streams[0], streams[1], streams[2],
                   searches != 0);
  return errno == 0 ? pid : -1;
}

// As MLton.Platform.Arch spells it.
SIMILE_EXPORT const char* simile_architecture() {
#if defined(__x86_64__)
  return "AMD64";
#elif defined(__aarch64__)
  return "ARM64";
#endif
}

SIMILE_EXPORT char* const* simile_environment() {
  static char* const no_variables = nullptr;
  return environ != nullptr ? environ : &no_variables;
}

SIMILE_EXPORT const char* simile_uname(int field) {
  static utsname host;
  uname(&host);
  const char* const fields[] = {host.sysname, host.nodename, host.release, host.version,
                                host.machine};
  return fields[field];
}

// In nanoseconds.
SIMILE_EXPORT void simile_process_times(std::int64_t* fields) {
  const std::int64_t tick = 1'000'000'000 / sysconf(_SC_CLK_TCK);
  tms used{};
  const clock_t elapsed = times(&used);
  store_fields(fields, elapsed * tick, used.tms_utime * tick, used.tms_stime * tick,
               used.tms_cutime * tick, used.tms_cstime * tick);
}

}  // namespace simile::runtime
