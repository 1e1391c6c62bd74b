// What the just-in-time compiler needs from this process.
#pragma once

#include "back/link/jit.h"

namespace simile::driver {

// With `writes_perf_map`, it names each piece of code in the file where `perf` looks, or throws
// driver::Error.
link::Jit::Host jit_host(bool writes_perf_map);

}  // namespace simile::driver
