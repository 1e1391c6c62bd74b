// A place in the source.
#pragma once

#include <cstdint>

namespace simile {

// A half-open range of bytes. Each source file owns a stretch of one space of positions, so a
// position also names its file.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

// The library's files have the positions from here up, and the user's files those below. Position 0
// means that there is no place.
inline constexpr std::uint32_t kLibraryPositions = 1U << 31U;
// The user's files stop short of these, which the optimiser gives to their inlined code.
inline constexpr std::uint32_t kInlinedPositions = 1U << 30U;
constexpr bool is_users(std::uint32_t position) {
  return position != 0 && position < kLibraryPositions;
}

}  // namespace simile
