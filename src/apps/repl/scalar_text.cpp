#include "apps/repl/scalar_text.h"

#include <fmt/core.h>
#include <gmp.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "front/syntax/escape.h"

namespace simile::repl {

using syntax::with_tildes;

std::string int_text(abi::Word value, unsigned bits) {
  const unsigned unused = 64 - bits;
  return with_tildes(std::to_string(static_cast<std::int64_t>(value << unused) >> unused));
}

std::string intinf_text(abi::Word value) {
  if ((value & 1U) != 0) return int_text(value >> 1U, 63);
  const auto* words = reinterpret_cast<const mp_limb_t*>(value);
  const auto limbs = static_cast<mp_size_t>((words[0] >> 32U) - 1);
  mpz_t number;
  mpz_roinit_n(number, words + 2, words[1] != 0 ? -limbs : limbs);
  std::string digits(mpz_sizeinbase(number, 10) + 2, '\0');
  digits.resize(std::strlen(mpz_get_str(digits.data(), 10, number)));
  return with_tildes(digits);
}

std::string real_text(abi::Word value, unsigned bits) {
  const double real = bits == 32 ? std::bit_cast<float>(static_cast<std::uint32_t>(value))
                                 : std::bit_cast<double>(value);
  if (std::isnan(real)) return "nan";
  if (std::isinf(real)) return real > 0 ? "inf" : "~inf";
  const std::string text = fmt::format("{:.12g}", real);
  const std::size_t e = text.find('e');
  if (e == std::string::npos) return with_tildes(text);
  return with_tildes(fmt::format("{}E{}", text.substr(0, e), std::stoi(text.substr(e + 1))));
}

std::string string_text(Characters characters, std::int64_t most) {
  const std::size_t shown =
      std::min<std::size_t>(characters.count, std::max<std::int64_t>(most, 0));
  std::string text = "\"";
  for (std::size_t i = 0; i < shown; ++i) {
    std::uint32_t code = 0;
    std::memcpy(&code, characters.bytes + i * characters.width, characters.width);
    text += syntax::escape(code);
  }
  return text + (shown < characters.count ? "#\"" : "\"");
}

}  // namespace simile::repl
