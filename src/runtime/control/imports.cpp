#include "runtime/control/imports.h"

#include <dlfcn.h>

#include <span>

#include "abi/export.h"
#include "abi/symbol.h"
#include "runtime/export.h"

namespace simile::runtime {

// An executable that `cc` linked has this table (back/link/symbol_table.h). It holds the C that the
// program names, including what dlsym could not find because it is hidden.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" __attribute__((weak)) const SymbolTable simile_linked_symbols;

namespace {

void* search_executable(const char* name) {
  if (&simile_linked_symbols != nullptr) {
    const std::span table(simile_linked_symbols.entries, simile_linked_symbols.size);
    const SymbolTable::Entry* const linked = find_named(table, name);
    if (linked != nullptr && linked->address != nullptr) return linked->address;
  }
  return dlsym(RTLD_DEFAULT, name);
}

void* (*c_search)(const char* name) = search_executable;

}  // namespace

SIMILE_EXPORT void* simile_find_symbol(const char* name) { return resolve_import(name); }

const TypedFunction* find_runtime_function(std::string_view name) {
  if (name.starts_with(abi::kExportPrefix)) name = "simile_declare_export";
  if (name.starts_with(abi::kSymbolPrefix)) name = "simile_find_symbol";
  return find_named(kRuntimeFunctions, name);
}

void* resolve_import(const char* name) {
  const TypedFunction* const function = find_runtime_function(name);
  return function != nullptr ? function->address() : c_search(name);
}

void set_c_search(void* (*search)(const char* name)) { c_search = search; }

}  // namespace simile::runtime
