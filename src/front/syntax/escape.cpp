#include "front/syntax/escape.h"

#include <fmt/format.h>

#include <charconv>

namespace simile::syntax {
namespace {

using enum Escape::Kind;

Escape scan_number(std::string_view text, std::size_t first, std::size_t digits, int base) {
  const std::string_view number = text.substr(first, digits);
  std::uint32_t code = 0;
  const char* end = std::from_chars(number.begin(), number.end(), code, base).ptr;
  const auto read = static_cast<std::size_t>(end - number.begin());
  return {read == digits ? Character : Malformed, first + read, code};
}

}  // namespace

Escape scan_escape(std::string_view text) {
  constexpr std::string_view kLetters = "abtnvfr\"\\";
  constexpr std::string_view kMeanings = "\a\b\t\n\v\f\r\"\\";
  if (text.size() < 2) return {Malformed, 1};
  const char first = text[1];
  if (const std::size_t at = kLetters.find(first); at != std::string_view::npos) {
    return {Character, 2, static_cast<char32_t>(kMeanings[at])};
  }
  if (first >= '0' && first <= '9') return scan_number(text, 1, 3, 10);
  if (first == 'u') return scan_number(text, 2, 4, 16);
  if (first == 'U') return scan_number(text, 2, 8, 16);
  if (first == '^' && text.size() > 2 && text[2] >= '@' && text[2] <= '_') {
    return {Character, 3, static_cast<char32_t>(text[2] - '@')};
  }
  const std::size_t end = text.find_first_not_of(" \t\n\r\f\v", 1);
  if (end != std::string_view::npos && text[end] == '\\') return {Gap, end + 1};
  return {Malformed, 2};
}

std::u32string decode_text(std::string_view token) {
  std::string_view text = token.substr(token.find('"') + 1);
  text.remove_suffix(1);
  std::u32string elements;
  while (!text.empty()) {
    const Escape next = text[0] == '\\' ? scan_escape(text)
                                        : Escape{Character, 1, static_cast<unsigned char>(text[0])};
    if (next.kind == Character) elements += next.code;
    text.remove_prefix(next.length);
  }
  return elements;
}

std::string escape(char32_t character) {
  const std::uint32_t code = character;
  constexpr std::string_view kNamed = "abtnvfr";  // From \a on.
  if (code == '"' || code == '\\') return {'\\', static_cast<char>(code)};
  if (code >= '\a' && code <= '\r') return {'\\', kNamed[code - '\a']};
  if (code < ' ') return {'\\', '^', static_cast<char>(code + '@')};
  if (code < 127) return {static_cast<char>(code)};
  if (code < 256) return fmt::format("\\{}", code);
  return code <= 0xFFFF ? fmt::format("\\u{:04X}", code) : fmt::format("\\U{:08X}", code);
}

}  // namespace simile::syntax
