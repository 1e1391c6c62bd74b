#include "runtime/debug/scalar_text.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstdio>
#include <cstring>

#include "runtime/basis/intinf.h"
#include "runtime/basis/intinf_limbs.h"
#include "runtime/gc/layout.h"

namespace simile::runtime {
namespace {

void write_with_tildes(Text& out, std::string_view number) {
  for (const char c : number) out.push(c == '-' ? '~' : c);
}

void write_escaped(Text& out, Word code) {
  if (code == '"' || code == '\\') out.push('\\');
  if (code >= ' ' && code <= '~') return out.push(static_cast<char>(code));
  if (code >= '\a' && code <= '\r') return out.print("\\%c", "abtnvfr"[code - '\a']);
  if (code < ' ') return out.print("\\^%c", static_cast<char>('@' + code));
  if (code <= UINT8_MAX) return out.print("\\%lu", code);
  out.print(code <= UINT16_MAX ? "\\u%04lX" : "\\U%08lX", code);
}

}  // namespace

void write_int(Text& out, Word value, unsigned bits) {
  const std::int64_t number = static_cast<std::int64_t>(value << (64 - bits)) >> (64 - bits);
  out.print("%s%lu", number < 0 ? "~" : "", number < 0 ? -static_cast<Word>(number) : number);
}

void write_intinf(Text& out, Word value) {
  const Operand number(value);
  if (number.negative) out.push('~');
  Buffer<char> digits;
  digits.resize(number.bit_length() / 3 + 4);  // A decimal digit takes more than three bits.
  out.append({digits.begin(), digits.begin() + simile_intinf_format(value, 10, digits.begin())});
}

void write_real(Text& out, Word value, unsigned bits) {
  const double real = bits == 32 ? std::bit_cast<float>(static_cast<std::uint32_t>(value))
                                 : std::bit_cast<double>(value);
  if (std::isnan(real)) return out.append("nan");
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.12g", real);
  const char* const exponent = strchrnul(text.data(), 'e');
  write_with_tildes(out, {text.data(), exponent});
  if (*exponent == '\0') return;
  out.push('E');
  write_int(out, std::strtol(exponent + 1, nullptr, 10), 64);
}

void write_character(Text& out, Word code) {
  out.append("#\"");
  write_escaped(out, code);
  out.push('"');
}

void write_string(Text& out, Word string, std::int64_t most) {
  const Word header = *words_at(string);
  const Word shown = std::min<Word>(length_of(header), std::max<std::int64_t>(most, 0));
  out.push('"');
  for (Word i = 0; i < shown; ++i) {
    Word code = 0;
    std::memcpy(&code, bytes_at(string + abi::kPayloadOffset + i * element_bytes(header)),
                element_bytes(header));
    write_escaped(out, code);
  }
  out.append(shown < length_of(header) ? "#\"" : "\"");
}

}  // namespace simile::runtime
