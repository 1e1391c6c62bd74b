// Tables of SIMILE_EXPORT functions with their C types, which the C++ compiler works out from the
// declarations. The build generates each table (function_table.cmake).
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include "abi/export.h"
#include "abi/object.h"

namespace simile::runtime {

// Calls a function at its exact type, which WebAssembly insists on. Argument i is `end[-1 - i]`. A
// narrow argument or result is in the low bits of its word.
using Caller = abi::Word (*)(void* function, const abi::Word* end);

template <class T>
T from_word(abi::Word word) {
  if constexpr (std::is_pointer_v<T>) {
    return reinterpret_cast<T>(word);
  } else if constexpr (std::is_floating_point_v<T>) {
    return std::bit_cast<T>(
        from_word<std::conditional_t<sizeof(T) == 4, std::uint32_t, abi::Word>>(word));
  } else {
    return static_cast<T>(word);
  }
}

template <class T>
abi::Word to_word(T value) {
  if constexpr (std::is_pointer_v<T>) {
    return reinterpret_cast<abi::Word>(value);
  } else if constexpr (std::is_floating_point_v<T>) {
    return std::bit_cast<std::conditional_t<sizeof(T) == 4, std::uint32_t, abi::Word>>(value);
  } else {
    return static_cast<abi::Word>(value);
  }
}

template <class Result, class... Params>
abi::Word call_as(void* function, [[maybe_unused]] const abi::Word* end) {
  const auto call = [&]<std::ptrdiff_t... kIndex>(
      std::integer_sequence<std::ptrdiff_t, kIndex...>) {
    return reinterpret_cast<Result (*)(Params...)>(function)(
        from_word<Params>(end[-1 - kIndex])...);
  };
  constexpr std::make_integer_sequence<std::ptrdiff_t, sizeof...(Params)> kIndices;
  if constexpr (std::is_void_v<Result>) {
    call(kIndices);
    return 0;
  } else {
    return to_word(call(kIndices));
  }
}

// The type's letter in a signature (abi/export.h). ML holds any pointer in 64 bits.
template <class T>
constexpr char letter_of() {
  if constexpr (std::is_void_v<T>) {
    return 'v';
  } else if constexpr (std::is_pointer_v<T>) {
    return 'l';
  } else if constexpr (std::is_floating_point_v<T>) {
    return sizeof(T) == sizeof(float) ? 'f' : 'd';
  } else {
    return abi::kExportLetters[std::bit_width(sizeof(T))];
  }
}

template <class... Types>
inline constexpr std::array<char, sizeof...(Types) + 1> kSignature{letter_of<Types>()...};

struct FunctionType {
  const char* signature;
  Caller caller;
};

template <class Result, class... Params>
inline constexpr FunctionType kFunctionType{kSignature<Result, Params...>.data(),
                                            call_as<Result, Params...>};

template <class Result, class... Params>
constexpr const FunctionType* type_of(Result (* /*function*/)(Params...)) {
  return &kFunctionType<Result, Params...>;
}

struct TypedFunction {
  const char* name;
  void (*function)();
  const FunctionType* type;

  void* address() const { return reinterpret_cast<void*>(function); }
};

using FunctionTable = std::span<const TypedFunction>;  // In order of name.

// Searches entries that are in order of name. Returns null if none has this one.
template <class Entry>
const Entry* find_named(std::span<const Entry> table, std::string_view name) {
  const auto name_of = [](const Entry& entry) { return std::string_view(entry.name); };
  const auto found = std::ranges::lower_bound(table, name, {}, name_of);
  return found != table.end() && found->name == name ? &*found : nullptr;
}

}  // namespace simile::runtime
