// Finds what a program's imports stand for: a function of the runtime, or else the user's C.
#pragma once

#include <cstddef>
#include <string_view>

#include "runtime/control/function_table.h"

namespace simile::runtime {

// Names with their addresses, in order of name.
struct SymbolTable {
  struct Entry {
    const char* name;
    void* address;
  };
  const Entry* entries;
  std::size_t size;
};

// Every SIMILE_EXPORT function of the runtime.
extern const FunctionTable kRuntimeFunctions;

// The runtime's function for this import, or null if the import means something else.
const TypedFunction* find_runtime_function(std::string_view name);

// The address that `_import "name"` means, or null if there is none.
void* resolve_import(const char* name);

// A built executable loads only libraries that its program may use, so it searches its whole
// process for C. The compiler loads others too, and so sets a narrower search with this.
void set_c_search(void* (*search)(const char* name));

}  // namespace simile::runtime
