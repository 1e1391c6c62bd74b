// The bytes of single instructions.
#pragma once

#include <cstddef>
#include <cstdint>

#include "back/x64/instruction.h"

namespace simile::x64 {

inline constexpr std::uint8_t kLongJump = 0xE9;  // Four bytes of distance follow.

// Room enough for `encode`, which may write past the end of the instruction.
inline constexpr std::size_t kEncodingRoom = 24;

// Returns the end of the instruction. It is no directive and no jump to a label. For any other use
// of a label, the last four bytes are left to fill in.
std::uint8_t* encode(const Instruction& instruction, std::uint8_t* out);

// Fills `size` bytes with as few no-ops as it can.
std::uint8_t* encode_padding(std::size_t size, std::uint8_t* out);

}  // namespace simile::x64
