// How a program says that it needs the address of a C function or variable (`_address`, `_symbol`).
//
// It imports a function whose name is the prefix and then the C name, so that whatever links the
// program sees that name. Given the name as a C string, the function returns the address, or null.
#pragma once

#include <string_view>

namespace simile::abi {

inline constexpr std::string_view kSymbolPrefix = "simile_symbol_";

// The name that C must define for this import.
constexpr std::string_view c_name_of(std::string_view import) {
  return import.substr(import.starts_with(kSymbolPrefix) ? kSymbolPrefix.size() : 0);
}

}  // namespace simile::abi
