// Constants, and the Basis functions on them.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "apps/simplify/value.h"
#include "front/elab/constants.h"
#include "front/syntax/escape.h"

namespace simile::simplify {
namespace {

using Type = ScalarType::Kind;

// A larger result would be harder to read than what computes it.
constexpr std::size_t kMaxBits = 1000;
constexpr std::size_t kMaxCharacters = 1000;

Value boolean(bool truth) { return construct(truth ? "true" : "false"); }

Value whole(mpz_class number, ScalarType type) {
  if (type.kind == Type::Word) mpz_fdiv_r_2exp(number.get_mpz_t(), number.get_mpz_t(), type.bits);
  if (type.kind == Type::Int) {
    const mpz_class limit = mpz_class(1) << (type.bits == 0 ? kMaxBits : type.bits - 1);
    if (number < -limit || number >= limit) return nullptr;
  }
  return type.kind == Type::None ? nullptr : make({Shape::Kind::Whole, std::move(number)});
}

Value real(double number, ScalarType type) {
  if (type.kind != Type::Real || !std::isfinite(number)) return nullptr;
  return make({.kind = Shape::Kind::Real, .real = number});
}

Value string(std::string text, ScalarType type) {
  if (type.kind != Type::String || text.size() > kMaxCharacters) return nullptr;
  return make({.kind = Shape::Kind::String, .text = std::move(text)});
}

Value compute_unary(std::string_view name, const Shape& a, ScalarType result) {
  if (name == "not") return boolean(a.text == "false");
  if (a.kind == Shape::Kind::String && name == "size") return whole(a.text.size(), result);
  if (a.kind == Shape::Kind::Real && name == "~") return real(-a.real, result);
  if (a.kind == Shape::Kind::Real && name == "abs") return real(std::abs(a.real), result);
  if (a.kind != Shape::Kind::Whole) return nullptr;
  if (name == "~") return whole(-a.whole, result);
  if (name == "abs") return whole(abs(a.whole), result);
  if (name == "ord") return whole(a.whole, result);
  if (name == "real" && a.whole.fits_sint_p()) return real(a.whole.get_d(), result);
  return nullptr;
}

Value compute_whole(std::string_view name, const mpz_class& a, const mpz_class& b,
                    ScalarType type) {
  if (name == "+") return whole(a + b, type);
  if (name == "-") return whole(a - b, type);
  if (name == "*") return whole(a * b, type);
  if (name == "min" || name == "max") return whole((a < b) == (name == "min") ? a : b, type);
  if (b == 0) return nullptr;
  if (name == "quot") return whole(a / b, type);
  if (name == "rem") return whole(a % b, type);
  mpz_class quotient;
  mpz_fdiv_q(quotient.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
  if (name == "div") return whole(quotient, type);
  return name == "mod" ? whole(a - quotient * b, type) : nullptr;
}

Value compute_binary(std::string_view name, const Shape& a, const Shape& b, ScalarType result) {
  using enum Shape::Kind;
  const bool is_nullary =
      a.kind == Constructed && (name == "=" || name == "<>") && a.text != b.text;
  const bool is_bool = a.kind == Constructed && (a.text == "true" || a.text == "false");
  if (a.kind != b.kind || a.kind == Record || (a.kind == Constructed && !is_nullary && !is_bool))
    return nullptr;
  const std::partial_ordering order = a.kind == Whole  ? cmp(a.whole, b.whole) <=> 0
                                      : a.kind == Real ? a.real <=> b.real
                                                       : a.text <=> b.text;
  if (name == "=" || name == "<>") return boolean(std::is_eq(order) == (name == "="));
  if (name == "<" || name == ">=") return boolean(std::is_lt(order) == (name == "<"));
  if (name == ">" || name == "<=") return boolean(std::is_gt(order) == (name == ">"));
  if (a.kind == Whole) return compute_whole(name, a.whole, b.whole, result);
  if (name == "^") return string(a.text + b.text, result);
  if (name == "+" || name == "-")
    return real(name == "+" ? a.real + b.real : a.real - b.real, result);
  if (name == "*" || name == "/")
    return real(name == "*" ? a.real * b.real : a.real / b.real, result);
  return nullptr;
}

}  // namespace

Value read_literal(std::string_view token, ScalarType type) {
  using Name = core::TyNameKind;
  const auto text = [&](Name kind) {
    return elab::constant_text(token, {.kind = kind, .bits = 8}).value();
  };
  switch (type.kind) {
    case Type::Int:
    case Type::Word: return whole(mpz_class(text(Name::IntInf)), type);
    case Type::Char: return whole(mpz_class(text(Name::Char)), type);
    case Type::Real: return real(std::strtod(text(Name::Real).c_str(), nullptr), type);
    case Type::String: return string(text(Name::Char), type);
    case Type::None:
    case Type::Bool: break;
  }
  return nullptr;
}

std::optional<std::string> spell(const Value& value, ScalarType type) {
  if (value == nullptr) return std::nullopt;
  switch (type.kind) {
    case Type::Bool: return value->text;
    case Type::Int: return syntax::with_tildes(value->whole.get_str());
    case Type::Word: return "0w" + value->whole.get_str();
    case Type::Char: return "#\"" + syntax::escape(value->whole.get_ui()) + '"';
    case Type::Real: {
      std::string text = syntax::with_tildes(fmt::format("{}", value->real));
      std::erase(text, '+');
      return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
    }
    case Type::String: {
      std::string text = "\"";
      for (const char c : value->text) text += syntax::escape(static_cast<unsigned char>(c));
      return text + '"';
    }
    case Type::None: break;
  }
  return std::nullopt;
}

Value compute(std::string_view name, const Value& argument, ScalarType result) {
  if (argument == nullptr) return nullptr;
  if (argument->fields.size() != 2) return compute_unary(name, *argument, result);
  const Value a = field_of(argument, "1");
  const Value b = field_of(argument, "2");
  return a && b ? compute_binary(name, *a, *b, result) : nullptr;
}

bool is_total(std::string_view name, ScalarType result) {
  const auto is_any_of = [&](auto... names) { return ((name == names) || ...); };
  return is_any_of("=", "<>", "<", ">", "<=", ">=", "not") ||
         (result.kind == Type::Word && is_any_of("+", "-", "*"));
}

}  // namespace simile::simplify
