#include "runtime/control/imports.h"

#include <dlfcn.h>

#include <algorithm>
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
  void* const linked =
      &simile_linked_symbols == nullptr ? nullptr : simile_linked_symbols.find(name);
  return linked != nullptr ? linked : dlsym(RTLD_DEFAULT, name);
}

void* (*c_search)(const char* name) = search_executable;

}  // namespace

void* SymbolTable::find(std::string_view name) const {
  const std::span table(entries, size);
  const auto name_of = [](const Entry& entry) { return std::string_view(entry.name); };
  const auto found = std::ranges::lower_bound(table, name, {}, name_of);
  if (found == table.end() || found->name != name) return nullptr;
  return reinterpret_cast<void*>(found->address);
}

SIMILE_EXPORT void* simile_find_symbol(const char* name) { return resolve_import(name); }

void* find_runtime_function(std::string_view name) {
  if (name.starts_with(abi::kExportPrefix)) name = "simile_declare_export";
  if (name.starts_with(abi::kSymbolPrefix)) name = "simile_find_symbol";
  return kRuntimeFunctions.find(name);
}

void* resolve_import(const char* name) {
  void* const function = find_runtime_function(name);
  return function != nullptr ? function : c_search(name);
}

void set_c_search(void* (*search)(const char* name)) { c_search = search; }

}  // namespace simile::runtime
