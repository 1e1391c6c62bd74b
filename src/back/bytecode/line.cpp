#include "back/bytecode/line.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <optional>
#include <utility>

#include "back/bytecode/text.h"
#include "support/diagnostic.h"

namespace simile::bytecode {
namespace {

bool is_minus(char c) { return c == '-' || c == '~'; }
bool is_hexadecimal(std::string_view token) { return token.find("0x") != std::string_view::npos; }

template <class Number, class... Base>
std::optional<Number> parse_whole(std::string_view text, Base... base) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base...);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return number;
}

template <class Real, class Bits>
std::optional<std::uint64_t> real_bits(std::string_view token) {
  std::string text(token);
  std::ranges::replace(text, '~', '-');
  const std::optional<Real> real = parse_whole<Real>(text);
  if (!real) return std::nullopt;
  return std::bit_cast<Bits>(*real);
}

// The number may fit the mask as either a signed or an unsigned integer.
std::optional<std::uint64_t> integer_bits(std::string_view token, std::uint64_t mask) {
  const bool is_negative = !token.empty() && is_minus(token[0]);
  if (is_negative) token.remove_prefix(1);
  const std::optional<std::uint64_t> magnitude =
      token.starts_with("0x") ? parse_whole<std::uint64_t>(token.substr(2), 16)
                              : parse_whole<std::uint64_t>(token);
  if (!magnitude || *magnitude > (is_negative ? mask / 2 + 1 : mask)) return std::nullopt;
  return (is_negative ? -*magnitude : *magnitude) & mask;
}

// Takes one escape, which starts with its backslash, off `rest`.
char take_escape(std::string_view& rest) {
  constexpr std::string_view kLetters = "abtnvfr\"\\";
  constexpr std::string_view kMeanings = "\a\b\t\n\v\f\r\"\\";
  const auto take = [&](std::size_t length, int meaning) {
    rest.remove_prefix(length);
    return static_cast<char>(meaning);
  };
  if (const std::size_t at = kLetters.find(rest[1]); at != std::string_view::npos) {
    return take(2, kMeanings[at]);
  }
  if (rest.size() >= 3 && rest[1] == '^' && rest[2] >= '@' && rest[2] <= '_') {
    return take(3, rest[2] - '@');
  }
  const auto code = rest.size() >= 4 ? parse_whole<std::uint8_t>(rest.substr(1, 3)) : std::nullopt;
  if (!code) throw TextError(rest.substr(0, 2), "this is no escape; write a byte as `\\ddd`");
  return take(4, *code);
}

}  // namespace

std::size_t Line::token_length() const {
  if (rest_.empty() || rest_[0] == ';') return 0;
  if (rest_.starts_with("->")) return 2;
  if (std::string_view("(),:=").find(rest_[0]) != std::string_view::npos) return 1;
  std::size_t length = 1;
  if (rest_[0] == '"') {
    while (length < rest_.size() && rest_[length] != '"') {
      const std::string_view ahead = rest_.substr(length);
      length += ahead.starts_with("\\^") ? 3 : (ahead[0] == '\\' ? 2 : 1);
    }
    if (length >= rest_.size()) throw TextError(rest_, "this string does not end on its line");
    return length + 1;
  }
  const auto continues = [](char c) { return is_name_character(c) || is_minus(c) || c == '+'; };
  if (!continues(rest_[0]) && std::string_view("%@&#").find(rest_[0]) == std::string_view::npos) {
    throw TextError(rest_.substr(0, 1), "this character has no meaning in bytecode text");
  }
  while (length < rest_.size() && continues(rest_[length])) ++length;
  return length;
}

std::string_view Line::take() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r"), rest_.size()));
  const std::string_view token = rest_.substr(0, token_length());
  rest_.remove_prefix(token.size());
  return std::exchange(next_, token);
}

bool Line::accept(std::string_view token) {
  if (next_ != token) return false;
  take();
  return true;
}

void Line::expect(std::string_view token) {
  if (!accept(token)) fail_expecting(quote(token));
}

void Line::expect_end() const {
  if (!at_end()) fail_expecting("the end of the line");
}

std::string_view Line::take_name() {
  if (!is_name(next_)) fail_expecting("a name");
  return take();
}

Type Line::take_type() {
  if (find_type(next_) == Type::Void) fail_expecting("a type (w8, w16, w32, w64, f32, f64 or ptr)");
  return find_type(take());
}

void Line::fail_expecting(std::string_view what) const {
  throw TextError(next_, fmt::format("expected {}, found {}", what,
                                     at_end() ? "the end of the line" : quote(next_)));
}

Type find_type(std::string_view name) {
  using enum Type;
  for (const Type type : {W8, W16, W32, W64, F32, F64, Ptr}) {
    if (type_name(type) == name) return type;
  }
  return Void;
}

std::string string_value(std::string_view token) {
  std::string bytes;
  for (std::string_view rest = token.substr(1, token.size() - 2); !rest.empty();) {
    if (rest[0] == '\\') {
      bytes += take_escape(rest);
    } else {
      bytes += rest[0];
      rest.remove_prefix(1);
    }
  }
  return bytes;
}

std::uint64_t number_value(std::string_view token, Type type) {
  std::optional<std::uint64_t> bits;
  if (type == Type::Ptr) {
    if (!token.starts_with('#'))
      throw TextError(token, "expected a ptr; an immediate is written `#0`");
    bits = integer_bits(token.substr(1), mask_of(type));
  } else if (!is_real(type) || token.starts_with("0x")) {
    bits = integer_bits(token, mask_of(type));
  } else {
    bits = type == Type::F32 ? real_bits<float, std::uint32_t>(token)
                             : real_bits<double, std::uint64_t>(token);
  }
  if (bits) return *bits;
  throw TextError(token,
                  fmt::format("{} is not a value of type {}", quote(token), type_name(type)));
}

Type default_type(std::string_view token) {
  if (token.starts_with('#')) return Type::Ptr;
  const bool has_fraction = token.find_first_of(".eE") != std::string_view::npos;
  return has_fraction && !is_hexadecimal(token) ? Type::F64 : Type::W64;
}

}  // namespace simile::bytecode
