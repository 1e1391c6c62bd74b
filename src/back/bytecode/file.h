// The stored form of a module: a .smb file. docs/bytecode.md has the format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "back/bytecode/module.h"

namespace simile::bytecode {

inline constexpr std::uint32_t kVersion = 3;
inline constexpr std::uint32_t kOldestVersion = 2;  // Of those that are read.
inline constexpr std::string_view kMagic = "\x89SMB\r\n\x1A\n";
inline constexpr std::size_t kHeaderSize = kMagic.size() + 4 + 8 + 8;

std::string encode(const Module& module);

// Throws Error. The result has still to be verified.
Module decode(std::string_view file);

// Puts the header of a file before these contents.
std::string seal(std::string_view contents);

// XXH64 with seed 0, the checksum of a file.
std::uint64_t checksum(std::string_view bytes);

}  // namespace simile::bytecode
