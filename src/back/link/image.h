// A compiled program, ready to be put in an executable.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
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

// The sections of DWARF, in the order of kDebugSectionNames.
enum class DebugSection : std::uint8_t { Info, Abbreviations, Lines, Ranges, Frames };
inline constexpr auto kDebugSectionNames = std::to_array<std::string_view>(
    {".debug_info", ".debug_abbrev", ".debug_line", ".debug_ranges", ".debug_frame"});

// Bytes to append to one of them. The executable may have some already, for the user's C.
struct DebugBytes {
  std::string bytes;
  std::vector<std::size_t> addresses;  // Of words that hold an Offset, and must hold its address.
  // Of 32-bit numbers that count from the start of the bytes for that section.
  std::vector<std::pair<std::size_t, DebugSection>> references;
};
using DebugInfo = std::array<DebugBytes, kDebugSectionNames.size()>;

// As in the table of .eh_frame_hdr.
struct UnwindEntry {
  abi::Offset code;
  abi::Offset rules;
};

// In order of address. The data starts at 0 with the header, and its pointers hold Offsets.
struct Image {
  Section globals;
  Section code;
  Section data;
  std::vector<CodeSymbol> symbols;
  std::optional<DebugInfo> debug;
  std::vector<UnwindEntry> unwind_entries;  // There are some if there is `debug`.
  std::vector<std::string> imports;  // The C functions that the runtime must find at start-up.
};

}  // namespace simile::link
