// How a program says that C may call it (`_export`).
//
// It imports a function whose name is the prefix, a signature, `_` and the exported name. That
// function does nothing, but whatever links the program sees it and defines the exported one, which
// puts each argument in a word of an array, calls simile_call_back, and returns the first word.
#pragma once

#include <string_view>

namespace simile::abi {

inline constexpr std::string_view kExportPrefix = "simile_export_";

// A signature has a letter for the result and then one for each argument. In order, the letters
// mean void, integers of 8, 16, 32 and 64 bits, and reals of 32 and 64 bits.
inline constexpr std::string_view kExportLetters = "vbhwlfd";

}  // namespace simile::abi
