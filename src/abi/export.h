// How a program says that C may call it (`_export`).
//
// It imports a function whose name is the prefix, a signature, `_` and the exported name. That
// function does nothing, but whatever links the program sees it and defines the exported one, which
// puts each argument in a word of an array, calls simile_call_back, and returns the first word.
#pragma once

#include <algorithm>
#include <string_view>

namespace simile::abi {

inline constexpr std::string_view kExportPrefix = "simile_export_";

// A signature has a letter for the result and then one for each argument. In order, the letters
// mean void, integers of 8, 16, 32 and 64 bits, and reals of 32 and 64 bits.
inline constexpr std::string_view kExportLetters = "vbhwlfd";

// Only a name that C can spell may be exported.
constexpr bool is_c_name(std::string_view name) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  const auto fits = [&](char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  return !name.empty() && !is_digit(name[0]) && std::ranges::all_of(name, fits);
}

}  // namespace simile::abi
