// Splits text into words, and lists words in a message.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace simile {

// Any run of `spaces` separates two words, so no word is empty.
std::vector<std::string> split_words(std::string_view text, std::string_view spaces = " \t\r\n");

std::string lower_case(std::string text);

enum class Quoting : std::uint8_t { Quoted, Bare };

// Lists the choices, as in "`a`, `b` or `c`".
std::string one_of(std::span<const std::string> choices, Quoting quoting = Quoting::Quoted);

}  // namespace simile
