// Emscripten's `getrusage` gives constants. A page cannot see processor time, so this gives the
// time since the command began.
#include <emscripten.h>
#include <sys/resource.h>

namespace {

const double kStart = emscripten_get_now();

}  // namespace

int getrusage(int whose, rusage* usage) {
  *usage = {};
  if (whose == RUSAGE_CHILDREN) return 0;
  const auto microseconds = static_cast<time_t>((emscripten_get_now() - kStart) * 1e3);
  usage->ru_utime = {microseconds / 1'000'000, static_cast<suseconds_t>(microseconds % 1'000'000)};
  return 0;
}
