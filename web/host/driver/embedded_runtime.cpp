#include "driver/embedded_runtime.h"

#include "driver/error.h"

namespace simile::driver {

std::string_view runtime_executable() { throw Error("a web page cannot build executables"); }
std::string_view runtime_object() { return runtime_executable(); }

}  // namespace simile::driver
