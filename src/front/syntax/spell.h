// Values written as special constants (Definition §2.2), for messages and tools.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace simile::syntax {

// These take decimal digits as C writes them, perhaps after a minus sign.
std::string spell_integer(std::string digits);
std::string spell_word(std::string_view digits);

// The shortest constant that reads back as the same real of 32 or 64 bits. What has no constant is
// written `inf`, `~inf` or `nan`.
std::string spell_real(double real, unsigned bits);

std::string spell_character(char32_t code);

// Each character takes `width` bytes, the least significant first.
std::string spell_string(std::string_view bytes, std::size_t width = 1);

}  // namespace simile::syntax
