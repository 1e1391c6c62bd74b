// The only limit is the size to which the module's memory may grow.
#include "runtime/os/limits.h"

#include <emscripten/heap.h>

namespace simile::runtime {

abi::Word physical_memory() { return emscripten_get_heap_max(); }
abi::Word addresses_left() { return physical_memory(); }
abi::Word writable_left() { return kUnlimited; }
abi::Word cgroup_limit(const char* /*membership*/, std::string_view /*mount*/) {
  return kUnlimited;
}

}  // namespace simile::runtime
