// Whole numbers in options, headers and the like.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace simile {

// Gives nothing unless all of the text is a decimal number that fits the type.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
}

}  // namespace simile
