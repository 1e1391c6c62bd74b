// Checks the type at which a program calls a function of the runtime. Only the compiler and the VM
// include this, so it may use std::string.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "abi/export.h"
#include "runtime/control/imports.h"

namespace simile::runtime {

// A signature (abi/export.h) as C would write it.
inline std::string c_type_of(std::string_view signature) {
  constexpr std::array kNames{"void", "int8_t", "int16_t", "int32_t", "int64_t", "float", "double"};
  const auto name_of = [&](char letter) { return kNames.at(abi::kExportLetters.find(letter)); };
  std::string params;
  for (const char letter : signature.substr(1)) {
    params.append(params.empty() ? "" : ", ").append(name_of(letter));
  }
  return std::string(name_of(signature[0])) + " (" + (params.empty() ? "void" : params) + ')';
}

// Returns a message if the import names a function of the runtime that has another signature. A
// result may be ignored, and an integer narrower than `int` stands for one.
inline std::optional<std::string> find_wrong_type(std::string_view import,
                                                  std::string_view signature) {
  const TypedFunction* const function = find_runtime_function(import);
  if (function == nullptr) return std::nullopt;
  const std::string_view wanted = function->type->signature;
  const auto promoted = [](char letter) { return letter == 'b' || letter == 'h' ? 'w' : letter; };
  const std::size_t first = signature[0] == 'v' ? 1 : 0;
  if (std::ranges::equal(signature.substr(first), wanted.substr(first), {}, promoted, promoted)) {
    return std::nullopt;
  }
  return "the runtime's function `" + std::string(import) + "` has the C type `" +
         c_type_of(wanted) + "`, but is called as `" + c_type_of(signature) + '`';
}

}  // namespace simile::runtime
