#include "functions.h"

#include <arpa/inet.h>
#include <dirent.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <cfenv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace simile::web {
namespace {

// It stands for each function that needs processes, signals, a network or hard links.
int lacking() {
  errno = ENOSYS;
  return -1;
}

// Emscripten's refuses a count of 0, by which a caller asks how many there are.
int no_groups(int /*count*/, gid_t* /*groups*/) { return 0; }

const char* error_text(int error) {
  return error == ENOSYS ? "Not available in a web page" : std::strerror(error);
}

template <class Function>
runtime::TypedFunction typed(const char* name, Function* function) {
  return {name, reinterpret_cast<void (*)()>(function), runtime::type_of(function)};
}

}  // namespace

#define C(name) typed(#name, ::name)
#define LACKING(name) typed(#name, lacking)
// C++ overloads the functions on doubles.
#define REAL(name, ...) typed<double(__VA_ARGS__)>(#name, ::name), C(name##f)

runtime::FunctionTable c_functions() {
  // clang-format off
  static const std::array functions = std::to_array({
      REAL(acos, double), REAL(asin, double), REAL(atan, double), REAL(atan2, double, double),
      REAL(cbrt, double), REAL(cos, double), REAL(cosh, double), REAL(exp, double),
      REAL(fma, double, double, double), REAL(fmod, double, double), REAL(frexp, double, int*),
      REAL(hypot, double, double), REAL(ldexp, double, int), REAL(log, double), REAL(log10, double),
      REAL(nextafter, double, double), REAL(pow, double, double), REAL(sin, double),
      REAL(sinh, double), REAL(sqrt, double), REAL(tan, double), REAL(tanh, double),
      C(fegetround), C(fesetround),

      C(atoi), C(calloc), C(free), C(malloc), C(memcpy), C(ntohl), C(strdup), C(strlen),
      typed("strerror", error_text),

      C(chdir), C(chmod), C(chown), C(close), C(closedir), C(dup), C(dup2), C(fchmod), C(fchown),
      C(fpathconf), C(fsync), C(ftruncate), C(getcwd), C(isatty), C(lseek), C(mkdir),
      C(mkfifo), C(mkstemp), C(mkstemps), C(opendir), C(pathconf), C(pipe), C(pipe2), C(readlink),
      C(realpath), C(rename), C(rewinddir), C(rmdir), C(symlink), C(umask), C(unlink),

      C(ctermid), C(getegid), C(getentropy), C(getenv), C(geteuid), C(getgid),
      C(getlogin), C(getpgrp), C(getpid), C(getppid), C(getrlimit), C(getuid), C(setenv),
      C(sysconf), C(ttyname), typed("getgroups", no_groups),

      LACKING(alarm), LACKING(bind), LACKING(execv), LACKING(execve), LACKING(execvp),
      LACKING(fork), LACKING(getpeername), LACKING(getsockname), LACKING(getsockopt), LACKING(kill),
      LACKING(link), LACKING(listen), LACKING(pause), LACKING(setgid), LACKING(setgroups), LACKING(setitimer),
      LACKING(setpgid), LACKING(setrlimit), LACKING(setsid), LACKING(setsockopt), LACKING(setuid),
      LACKING(shutdown), LACKING(sockatmark), LACKING(socket), LACKING(socketpair),
      LACKING(tcdrain), LACKING(tcflow), LACKING(tcflush), LACKING(tcgetpgrp), LACKING(tcsendbreak),
      LACKING(tcsetpgrp), LACKING(waitpid)});
  // clang-format on
  return functions;
}

}  // namespace simile::web
