// How much memory the system lets this process have. Each function gives kUnlimited if there is no
// such limit.
#pragma once

#include <string_view>

#include "abi/object.h"

namespace simile::runtime {

inline constexpr abi::Word kUnlimited = ~abi::Word{0};

abi::Word physical_memory();

// How many more bytes of addresses `ulimit -v` allows, whether or not they are used.
abi::Word addresses_left();

// How many more bytes `ulimit -d` and strict overcommit allow to be writable.
abi::Word writable_left();

// The lowest memory limit of the process's control groups and of those around them, in either
// version of cgroups. `membership` is the file that lists the groups.
abi::Word cgroup_limit(const char* membership = "/proc/self/cgroup",
                       std::string_view mount = "/sys/fs/cgroup");

}  // namespace simile::runtime
