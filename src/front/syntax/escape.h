// The escape sequences of special constants (Definition §2.2).
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace simile::syntax {

struct Escape {
  enum class Kind : std::uint8_t { Character, Gap, Malformed };
  Kind kind;
  std::size_t length;  // With the backslash.
  char32_t code = 0;
};

// `text` starts at a backslash.
Escape scan_escape(std::string_view text);

// The elements of a string or character token. Each byte of UTF-8 text is an element.
std::u32string decode_text(std::string_view token);

// A character as it is written in a string, and as Char.toString has it.
std::string escape(char32_t code);

}  // namespace simile::syntax
