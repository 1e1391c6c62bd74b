#include "apps/step/constants.h"

#include <algorithm>
#include <cfenv>
#include <cstdlib>

#include "apps/step/arithmetic.h"
#include "apps/step/intinf.h"
#include "front/syntax/escape.h"
#include "front/syntax/spell.h"
#include "support/utf8.h"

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

// It leaves alone the printable characters of several bytes, and the bytes in `kept`.
std::string escape_bytes(std::string_view bytes, std::string_view kept) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t size = std::max<std::size_t>(utf8::printable_size(bytes), 1);
    const bool stays = size > 1 || kept.find(bytes[0]) != kept.npos;
    text +=
        stays ? std::string(bytes.substr(0, size)) : escape(static_cast<unsigned char>(bytes[0]));
    bytes.remove_prefix(size);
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
