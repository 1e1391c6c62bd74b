// The characters of text that should be UTF-8, but may hold any bytes.
#pragma once

#include <cstddef>
#include <string_view>

namespace simile::utf8 {

// Whether it is a later byte of a character.
constexpr bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

// How many bytes the first character has, or 0 if it is malformed. The text must not be empty.
std::size_t character_size(std::string_view text);
// Likewise, but it is also 0 for a control character.
std::size_t printable_size(std::string_view text);

// The longest start of the text that has at most `size` bytes, and splits no character.
std::string_view prefix(std::string_view text, std::size_t size);

}  // namespace simile::utf8
