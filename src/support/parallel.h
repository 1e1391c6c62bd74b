// Shares independent jobs between the processor's cores.
#pragma once

#include <cstddef>
#include <functional>

namespace simile {

// Does jobs 0 to `count` - 1. Each thread calls `make_worker` once, and then the result for each
// job that it takes. If jobs throw, it rethrows the exception of the first of them.
void in_parallel(std::size_t count,
                 const std::function<std::function<void(std::size_t job)>()>& make_worker);

}  // namespace simile
