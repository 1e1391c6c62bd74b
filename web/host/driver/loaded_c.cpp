// A page can load no C. A program may call the functions of libc that the library imports.
#include "driver/loaded_c.h"

#include "../libc/functions.h"
#include "driver/error.h"
#include "runtime/os/exact_type.h"

namespace simile::driver {
namespace {

runtime::FunctionTable offered;

void* address_in(runtime::FunctionTable table, const char* name) {
  const auto found =
      std::ranges::find(table, std::string_view(name), &runtime::TypedFunction::name);
  return found == table.end() ? nullptr : found->address();
}

}  // namespace

void load_libraries(const LinkOptions& options) {
  if (!options.files.empty() || !options.libraries.empty()) load_c_source("", options);
}

void load_c_source(const std::string& /*source*/, const LinkOptions& /*options*/) {
  throw Error("a web page cannot load C");
}

void offer_functions(runtime::FunctionTable functions) { offered = functions; }

void* find_system_symbol(const char* name) { return address_in(web::c_functions(), name); }

void* find_loaded_symbol(const char* name) {
  void* const address = address_in(offered, name);
  return address != nullptr ? address : find_system_symbol(name);
}

}  // namespace simile::driver

const simile::runtime::FunctionType* simile::runtime::exact_type_at(void* function) {
  for (const FunctionTable table : {web::c_functions(), kRuntimeFunctions, driver::offered}) {
    const auto found = std::ranges::find(table, function, &TypedFunction::address);
    if (found != table.end()) return found->type;
  }
  return nullptr;
}

// The runtime searches with this until the driver tells it better.
extern "C" void* dlsym(void* /*handle*/, const char* name) {
  return simile::driver::find_loaded_symbol(name);
}
