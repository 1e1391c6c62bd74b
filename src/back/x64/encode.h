// The bytes of single instructions.
#pragma once

#include <cstddef>
#include <cstdint>

#include "back/x64/instruction.h"

namespace simile::x64 {

inline constexpr std::uint8_t kLongJump = 0xE9;  // Four bytes of distance follow.

// Room enough for `encode`, which may write past the end of the instruction.
inline constexpr std::size_t kEncodingRoom = 24;

// Writes the instruction and returns its end. It must not be a directive or a jump to a label. If
// it uses a label in any other way, the caller fills in its last four bytes.
std::uint8_t* encode(const Instruction& instruction, std::uint8_t* out);

// Fills `size` bytes with as few no-ops as it can.
std::uint8_t* encode_padding(std::size_t size, std::uint8_t* out);

}  // namespace simile::x64
