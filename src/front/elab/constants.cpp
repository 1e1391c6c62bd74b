#include "front/elab/constants.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "front/syntax/escape.h"

namespace simile::elab {
namespace {

using core::TyNameKind;

std::uint64_t largest(const core::TyName& type) {
  const unsigned bits = type.bits - (type.kind == TyNameKind::Int ? 1 : 0);
  return bits == 64 ? UINT64_MAX : (std::uint64_t{1} << bits) - 1;
}

bool remove_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string binary_to_hex(std::string_view bits) {
  std::string hex = "0x";
  unsigned digit = 0;
  for (std::size_t i = 0; i < bits.size(); ++i) {
    digit = digit * 2 + (bits[i] - '0');
    if ((bits.size() - i) % 4 == 1) hex += "0123456789abcdef"[std::exchange(digit, 0)];
  }
  return hex;
}

std::optional<std::string> whole_number(std::string_view digits, const core::TyName& type) {
  const bool negative = remove_prefix(digits, "~");
  std::string from_binary;
  if (remove_prefix(digits, "0wb") || remove_prefix(digits, "0b")) {
    digits = from_binary = binary_to_hex(digits);
  }
  const bool is_hex = remove_prefix(digits, "0wx") || remove_prefix(digits, "0x");
  remove_prefix(digits, "0w");
  std::uint64_t magnitude = 0;
  const bool is_huge =
      std::from_chars(digits.begin(), digits.end(), magnitude, is_hex ? 16 : 10).ec != std::errc();
  if (type.kind != TyNameKind::IntInf &&
      (is_huge || magnitude > largest(type) + (negative ? 1 : 0))) {
    return std::nullopt;
  }
  if (!is_huge) return (negative && magnitude != 0 ? "-" : "") + std::to_string(magnitude);
  digits.remove_prefix(digits.find_first_not_of('0'));
  return fmt::format("{}{}{}", negative ? "-" : "", is_hex ? "0x" : "", digits);
}

std::optional<std::string> real_number(std::string text, const core::TyName& type) {
  std::ranges::replace(text, '~', '-');
  const bool is_infinite = type.bits == 32 ? std::isinf(std::strtof(text.c_str(), nullptr))
                                           : std::isinf(std::strtod(text.c_str(), nullptr));
  if (is_infinite) return std::nullopt;
  return text;
}

std::optional<std::string> characters(std::string_view token, const core::TyName& type) {
  const bool is_string = token[0] == '"';
  if (is_string && type.bits == 8 && token.find('\\') == std::string_view::npos) {
    return std::string(token.substr(1, token.size() - 2));
  }
  std::string bytes;
  for (const char32_t code : syntax::decode_text(token)) {
    if (code > largest(type)) return std::nullopt;
    if (!is_string) return std::to_string(code);
    for (unsigned shift = 0; shift < type.bits; shift += 8)
      bytes += static_cast<char>(code >> shift);
  }
  return bytes;
}

}  // namespace

std::optional<std::string> constant_text(std::string_view token, const core::TyName& type) {
  if (type.kind == TyNameKind::Char) return characters(token, type);
  std::string number(token);
  std::erase(number, '_');
  if (type.kind == TyNameKind::Real) return real_number(std::move(number), type);
  return whole_number(number, type);
}

std::string describe_range(const core::TyName& type) {
  if (type.kind == TyNameKind::Real)
    return type.bits == 32 ? "ends near 3.4e38" : "ends near 1.8e308";
  if (type.kind == TyNameKind::Char) return fmt::format("holds the codes 0 to {}", largest(type));
  if (type.kind == TyNameKind::Word) return fmt::format("holds 0w0 to 0w{}", largest(type));
  return fmt::format("holds ~{} to {}", largest(type) + 1, largest(type));
}

}  // namespace simile::elab
