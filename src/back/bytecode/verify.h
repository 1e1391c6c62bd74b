// Checks a module's structure, types and initialisation. It does not know what a `ptr` points to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "back/bytecode/module.h"

namespace simile::bytecode {

enum class Section : std::uint8_t { Module, Layouts, Imports, Globals, Data, Functions };

struct Fault {
  std::string message;
  Section section = Section::Module;
  std::size_t item = 0;
  std::optional<std::size_t> instr;
};

inline constexpr std::size_t kMaxValues = (1U << 16U) - 1;  // Of a record, a call or a return.
inline constexpr std::size_t kMaxInstructions = 1U << 26U;  // Of a function.

std::optional<Fault> find_fault(const Module& module);

// Throws Error, which names the place of the fault.
void verify(const Module& module);

}  // namespace simile::bytecode
