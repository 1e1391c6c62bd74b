// A compiled program: bytes for the fixed addresses of abi/machine.h. It needs no relocation.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace simile::link {

inline constexpr std::size_t kPageSize = 4096;

// Names a piece of code for debuggers and profilers.
struct CodeSymbol {
  std::string name;
  std::uint32_t address = 0;
  std::uint32_t size = 0;
};

struct Image {
  std::vector<std::uint8_t> code;  // It is loaded at abi::kCodeBegin.
  std::vector<std::uint8_t> data;  // It is loaded at abi::kDataBegin, and starts with the header.
  std::vector<CodeSymbol> symbols;
  std::vector<std::string> imports;  // The C functions that the runtime must find at start-up.
};

}  // namespace simile::link
