#include "support/utf8.h"

#include <bit>

namespace simile::utf8 {

std::size_t character_size(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || size > text.size()) return 0;
  char32_t code = lead & (0xFFU >> (size + 1));
  for (const char byte : text.substr(1, size - 1)) {
    if (!is_continuation(byte)) return 0;
    code = code << 6U | (byte & 0x3FU);
  }
  const char32_t least = size == 2 ? 0x80 : size == 3 ? 0x800 : 0x10000;
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code >= least && code <= 0x10FFFF && !is_surrogate ? size : 0;
}

std::size_t printable_size(std::string_view text) {
  const std::size_t size = character_size(text);
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  const bool is_control =
      size == 1 ? byte(0) < ' ' || byte(0) == 0x7F : size == 2 && byte(0) == 0xC2 && byte(1) < 0xA0;
  return is_control ? 0 : size;
}

std::string_view prefix(std::string_view text, std::size_t size) {
  while (size > 0 && size < text.size() && is_continuation(text[size])) --size;
  return text.substr(0, size);
}

}  // namespace simile::utf8
