#include "apps/repl/scalar_text.h"

#include <gmp.h>

#include <algorithm>
#include <cstring>

#include "front/syntax/spell.h"
#include "support/arithmetic.h"

namespace simile::repl {

std::string int_text(abi::Word value, unsigned bits) {
  return syntax::spell_integer(std::to_string(arithmetic::sign_extended(value, bits)));
}

std::string intinf_text(abi::Word value) {
  if ((value & 1U) != 0) return int_text(value >> 1U, 63);
  const auto* words = reinterpret_cast<const mp_limb_t*>(value);
  const auto limbs = static_cast<mp_size_t>((words[0] >> 32U) - 1);
  mpz_t number;
  mpz_roinit_n(number, words + 2, words[1] != 0 ? -limbs : limbs);
  std::string digits(mpz_sizeinbase(number, 10) + 2, '\0');
  digits.resize(std::strlen(mpz_get_str(digits.data(), 10, number)));
  return syntax::spell_integer(digits);
}

std::string real_text(abi::Word value, unsigned bits) {
  return syntax::spell_rounded_real(arithmetic::real_value(value, bits));
}

std::string string_text(Characters characters, std::int64_t most) {
  const std::size_t shown =
      std::min<std::size_t>(characters.count, std::max<std::int64_t>(most, 0));
  std::string text =
      syntax::spell_string({characters.bytes, shown * characters.width}, characters.width);
  if (shown < characters.count) text.insert(text.size() - 1, "#");
  return text;
}

}  // namespace simile::repl
