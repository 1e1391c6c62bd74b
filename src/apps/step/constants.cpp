#include "apps/step/constants.h"

#include <algorithm>
#include <cfenv>
#include <cstdlib>

#include "apps/step/arithmetic.h"
#include "apps/step/intinf.h"
#include "front/syntax/escape.h"
#include "front/syntax/spell.h"

namespace simile::step {
namespace {

using syntax::escape;

using Kind = ScalarType::Kind;

// The program may have changed the rounding mode, which does not affect its constants.
Value parse_real(ScalarType type, const std::string& text) {
  const int mode = std::fegetround();
  std::fesetround(FE_TONEAREST);
  const double real =
      type.bits == 32 ? std::strtof(text.c_str(), nullptr) : std::strtod(text.c_str(), nullptr);
  std::fesetround(mode);
  return make_real(type, real);
}

// The length of the printable character of several bytes that `bytes` starts with, or 0.
std::size_t utf8_length(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > bytes.size()) return 0;
  char32_t code = lead & (0xFFU >> (length + 1));
  for (const char byte : bytes.substr(1, length - 1)) {
    if (std::countl_one(static_cast<unsigned char>(byte)) != 1) return 0;
    code = code << 6U | (byte & 0x3FU);
  }
  const char32_t least = length == 2 ? 0xA0 : length == 3 ? 0x800 : 0x10000;
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code >= least && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

std::string escape_bytes(std::string_view bytes, std::string_view kept) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = kept.find(bytes[0]) != kept.npos ? 1 : utf8_length(bytes);
    text += length != 0 ? std::string(bytes.substr(0, length))
                        : escape(static_cast<unsigned char>(bytes[0]));
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

}  // namespace

ScalarType scalar_type(const core::Types& types, core::TypeId type) {
  if (types[type].kind != core::TypeKind::Named) return {};
  const core::TyName& name = types.names[types[type].name];
  switch (name.kind) {
    case core::TyNameKind::Int: return {Kind::Int, name.bits};
    case core::TyNameKind::Word: return {Kind::Word, name.bits};
    case core::TyNameKind::Char: return {Kind::Char, name.bits};
    case core::TyNameKind::Real: return {Kind::Real, name.bits};
    case core::TyNameKind::IntInf: return kIntInf;
    default: return {};
  }
}

Value constant(Heap& heap, const core::Types& types, core::TypeId type, std::string_view text) {
  const ScalarType scalar = scalar_type(types, type);
  if (scalar.kind == Kind::None)
    return heap.text(scalar_type(types, types[type].operands[0]), text);
  if (scalar.kind == Kind::Real) return parse_real(scalar, std::string(text));
  return convert(heap, Prim::Resize, make_intinf(heap, mpz_class(std::string(text), 0)), scalar);
}

std::string spell(const Value& value) {
  if (value.is_sequence()) {
    const std::size_t width = value.type.bytes();
    const auto* bytes = reinterpret_cast<const char*>(value.object->bytes());
    return syntax::spell_string({bytes, value.id * width}, width);
  }
  if (value.type.kind == Kind::Real) return syntax::spell_real(value.real(), value.type.bits);
  if (value.type.kind == Kind::Char) return syntax::spell_character(value.bits);
  const std::string digits = to_mpz(value).get_str();
  return value.type.kind == Kind::Word ? syntax::spell_word(digits) : syntax::spell_integer(digits);
}

std::string spell_bytes(std::string_view bytes) { return '"' + escape_bytes(bytes, "") + '"'; }

std::string printable(std::string_view bytes) { return escape_bytes(bytes, "\n\"\\"); }

}  // namespace simile::step
