#include "driver/jit_host.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "driver/error.h"
#include "runtime/control/failure.h"
#include "runtime/control/imports.h"
#include "runtime/os/memory.h"

namespace simile::driver {
namespace {

// The folder is shared, so it never writes through what is already there.
int create_perf_map() {
  const std::string path = fmt::format("/tmp/perf-{}.map", getpid());
  unlink(path.c_str());
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0644);
  if (file < 0) throw Error(fmt::format("cannot write `{}`: {}", path, std::strerror(errno)));
  return file;
}

}  // namespace

link::Jit::Host jit_host(bool writes_perf_map) {
  link::Jit::Host host{.find_import = runtime::resolve_import,
                       .fail = [](const char* message) { runtime::fail("%s", message); }};
  host.addresses = runtime::affordable_reservation(link::Jit::kWantedAddresses);
  if (writes_perf_map) {
    host.on_code = [file = create_perf_map(), owner = getpid()](const link::CodeSymbol& code) {
      if (getpid() == owner)
        dprintf(file, "%lx %x %s\n", code.address, code.size, code.name.c_str());
    };
  }
  return host;
}

}  // namespace simile::driver
