#include "front/syntax/spell.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "front/syntax/escape.h"

namespace simile::syntax {
namespace {

// Turns C's `-1.5e-07` into `~1.5E~7`.
std::string in_sml_notation(const std::string& real) {
  if (real.ends_with("nan")) return "nan";
  const std::size_t e = real.find('e');
  if (e == std::string::npos) return spell_integer(real);
  return spell_integer(fmt::format("{}E{}", real.substr(0, e), std::stoi(real.substr(e + 1))));
}

}  // namespace

std::string spell_integer(std::string digits) {
  std::ranges::replace(digits, '-', '~');
  return digits;
}

std::string spell_word(std::string_view digits) { return fmt::format("0w{}", digits); }

std::string spell_real(double real, unsigned bits) {
  const std::string text = in_sml_notation(bits == 32 ? fmt::format("{}", static_cast<float>(real))
                                                      : fmt::format("{}", real));
  const bool reads_as_integer =
      std::isfinite(real) && text.find_first_of(".E") == std::string::npos;
  return reads_as_integer ? text + ".0" : text;
}

std::string spell_character(char32_t code) { return "#\"" + escape(code) + '"'; }

std::string spell_string(std::string_view bytes, std::size_t width) {
  std::string text = "\"";
  for (; !bytes.empty(); bytes.remove_prefix(width)) {
    char32_t code = 0;
    std::memcpy(&code, bytes.data(), width);
    text += escape(code);
  }
  return text + '"';
}

}  // namespace simile::syntax
