#include "runtime/os/exact_type.h"

namespace simile::runtime {

const FunctionType* exact_type_at(void* /*function*/) { return nullptr; }

}  // namespace simile::runtime
