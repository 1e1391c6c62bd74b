// Processes and their environment.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/times.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>

#include "runtime/export.h"
#include "runtime/os/clock.h"
#include "runtime/os/support.h"

namespace simile::runtime {
namespace {

using Streams = std::array<int, 3>;  // The descriptors that become a child's 0, 1 and 2.

// The child's streams are set in order, so no source may be one that is replaced before its turn.
int spawn_in_order(pid_t& pid, const char* path, bool searches, char* const* arguments,
                   char* const* environment, const Streams& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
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

// Returns an error number, as posix_spawn does.
int spawn_on(pid_t& pid, const char* path, bool searches, char* const* arguments,
             char* const* environment, const Streams& wanted) {
  Streams streams = wanted;
  int error = 0;
  for (int fd = 0; fd < 3 && error == 0; ++fd) {
    const int source = wanted[fd];
    const bool is_replaced = source >= 0 && source < fd && wanted[source] != source;
    if (!is_replaced) continue;
    streams[fd] = fcntl(source, F_DUPFD_CLOEXEC, 3);
    if (streams[fd] < 0) error = errno;
  }
  if (error == 0) error = spawn_in_order(pid, path, searches, arguments, environment, streams);
  for (int fd = 0; fd < 3; ++fd) {
    if (streams[fd] != wanted[fd]) close(streams[fd]);
  }
  return error;
}

// As POSIX asks of system(): while this lives, the keyboard's signals stop only the command, and no
// handler of SIGCHLD can take its status.
class ShellSignals {
 public:
  ShellSignals() {
    struct sigaction ignore {};
    ignore.sa_handler = SIG_IGN;
    sigaction(SIGINT, &ignore, &interrupt_);
    sigaction(SIGQUIT, &ignore, &quit_);
    sigset_t child;
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child, &mask_);
  }
  ShellSignals(const ShellSignals&) = delete;
  ShellSignals& operator=(const ShellSignals&) = delete;
  ~ShellSignals() {
    sigaction(SIGINT, &interrupt_, nullptr);
    sigaction(SIGQUIT, &quit_, nullptr);
    sigprocmask(SIG_SETMASK, &mask_, nullptr);
  }

  // Starts a shell with the signals as they were before. Returns an error number.
  int spawn(pid_t& pid, const char* command) const {
    sigset_t defaults;
    sigemptyset(&defaults);
    if (interrupt_.sa_handler != SIG_IGN) sigaddset(&defaults, SIGINT);
    if (quit_.sa_handler != SIG_IGN) sigaddset(&defaults, SIGQUIT);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &defaults);
    posix_spawnattr_setsigmask(&attributes, &mask_);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    const char* const arguments[] = {"sh", "-c", command, nullptr};
    const int error = posix_spawn(&pid, "/bin/sh", nullptr, &attributes,
                                  const_cast<char* const*>(arguments), environ);
    posix_spawnattr_destroy(&attributes);
    return error;
  }

 private:
  struct sigaction interrupt_ {};
  struct sigaction quit_ {};
  sigset_t mask_{};
};

}  // namespace

// Like system(), but a signal that has a handler makes it fail with EINTR. `*shell` is 0 at first;
// a further call with the number that this left there goes on waiting.
SIMILE_EXPORT int simile_system(const char* command, pid_t* shell) {
  const ShellSignals signals;
  if (*shell == 0) {
    errno = signals.spawn(*shell, command);
    if (errno != 0) return -1;
  }
  int status = 0;
  return waitpid(*shell, &status, 0) < 0 ? -1 : status;
}

// Gives a status of waitpid in one encoding on every host. The low seven bits are 0 after an exit,
// 127 after a stop, and otherwise the signal. The next byte is the exit code, or the stop's signal.
SIMILE_EXPORT int simile_wait_status(int status) {
  if (WIFEXITED(status)) return 256 * WEXITSTATUS(status);
  if (WIFSTOPPED(status)) return 256 * WSTOPSIG(status) + 127;
  return WTERMSIG(status) + (WCOREDUMP(status) != 0 ? 128 : 0);
}

// Makes a pipe whose ends no other program inherits.
SIMILE_EXPORT int simile_private_pipe(int* ends) { return pipe2(ends, O_CLOEXEC); }

// Starts a program. `ends` receives a pipe from its standard output and one to its standard input.
SIMILE_EXPORT pid_t simile_spawn_piped(const char* path, char* const* arguments,
                                       char* const* environment, int* ends) {
  int input[2] = {-1, -1};
  int output[2] = {-1, -1};
  pid_t pid = -1;
  const int error = simile_private_pipe(input) == 0 && simile_private_pipe(output) == 0
                        ? spawn_on(pid, path, /*searches=*/false, arguments, environment,
                                   {input[0], output[1], STDERR_FILENO})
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
  errno = spawn_on(pid, path, searches != 0, arguments, environment,
                   {streams[0], streams[1], streams[2]});
  return errno == 0 ? pid : -1;
}

// Returns the processor's name, as MLton.Platform.Arch spells it.
SIMILE_EXPORT const char* simile_architecture() {
#if defined(__x86_64__)
  return "AMD64";
#elif defined(__aarch64__)
  return "ARM64";
#elif defined(__wasm__)
  return "Wasm32";
#endif
}

// Returns the system's name, as MLton.Platform.OS spells it.
SIMILE_EXPORT const char* simile_operating_system() { return "Linux"; }

// Stores the soft limit and the hard one. For these two functions, all ones means no limit.
SIMILE_EXPORT int simile_get_limit(int resource, std::int64_t* fields) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0) return -1;
  const auto from_host = [](rlim_t value) { return value == RLIM_INFINITY ? UINT64_MAX : value; };
  store_fields(fields, from_host(limit.rlim_cur), from_host(limit.rlim_max));
  return 0;
}

SIMILE_EXPORT int simile_set_limit(int resource, std::uint64_t soft, std::uint64_t hard) {
  const rlimit limit{.rlim_cur = std::min<std::uint64_t>(soft, RLIM_INFINITY),
                     .rlim_max = std::min<std::uint64_t>(hard, RLIM_INFINITY)};
  return setrlimit(resource, &limit);
}

SIMILE_EXPORT int simile_set_timer(int timer, std::int64_t interval_seconds,
                                   std::int64_t interval_microseconds, std::int64_t value_seconds,
                                   std::int64_t value_microseconds) {
  const itimerval setting{
      .it_interval = {interval_seconds, static_cast<suseconds_t>(interval_microseconds)},
      .it_value = {value_seconds, static_cast<suseconds_t>(value_microseconds)}};
  return setitimer(timer, &setting, nullptr);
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

// Stores the five figures of Posix.ProcEnv.times, in nanoseconds.
SIMILE_EXPORT void simile_process_times(std::int64_t* fields) {
  const std::int64_t tick = kNanosecondsPerSecond / sysconf(_SC_CLK_TCK);
  tms used{};
  const clock_t elapsed = times(&used);
  store_fields(fields, elapsed * tick, used.tms_utime * tick, used.tms_stime * tick,
               used.tms_cutime * tick, used.tms_cstime * tick);
}

}  // namespace simile::runtime
