// A compiled program, ready to be put in an executable.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "abi/machine.h"

namespace simile::link {

// An image's parts start at multiples of the smallest page, and the largest lies between them.
inline constexpr abi::Offset kSmallestPage = 4096;
inline constexpr abi::Offset kLargestPage = 65536;

// Names a piece of code for debuggers and profilers.
struct CodeSymbol {
  std::string name;
  std::int64_t address = 0;  // In an Image, an Offset.
  std::uint32_t size = 0;
};

struct Section {
  abi::Offset start = 0;
  std::vector<std::uint8_t> bytes;
};

// In order of address. The data starts at 0 with the header, and its pointers hold Offsets.
struct Image {
  Section globals;
  Section code;
  Section data;
  std::vector<CodeSymbol> symbols;
  std::vector<std::string> imports;  // The C functions that the runtime must find at start-up.
};

}  // namespace simile::link
