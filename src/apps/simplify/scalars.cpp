// Constants, and the Basis functions on them.
#include <algorithm>
#include <cmath>

#include "apps/simplify/value.h"
#include "front/elab/constants.h"
#include "front/syntax/spell.h"
#include "support/arithmetic.h"

namespace simile::simplify {
namespace {

using arithmetic::IntegerOperation;
using arithmetic::RealOperation;
using Type = ScalarType::Kind;

// A larger result would be harder to read than what computes it.
constexpr std::size_t kMaxBits = 1000;
constexpr std::size_t kMaxCharacters = 1000;

Value boolean(bool truth) { return construct(truth ? "true" : "false"); }

Value whole(mpz_class number, ScalarType type) {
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

// IntInf.int has no fixed width, so GMP computes it.
Value compute_unbounded(IntegerOperation operation, const mpz_class& a, const mpz_class& b,
                        ScalarType type) {
  using enum IntegerOperation;
  const bool divides = operation != Add && operation != Subtract && operation != Multiply;
  if (divides && b == 0) return nullptr;
  const auto function = operation == Add        ? mpz_add
                        : operation == Subtract ? mpz_sub
                        : operation == Multiply ? mpz_mul
                        : operation == Quot     ? mpz_tdiv_q
                        : operation == Rem      ? mpz_tdiv_r
                        : operation == Div      ? mpz_fdiv_q
                                                : mpz_fdiv_r;
  mpz_class result;
  function(result.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
  return whole(std::move(result), type);
}

Value compute_whole(IntegerOperation operation, const mpz_class& a, const mpz_class& b,
                    ScalarType type) {
  if (type.kind != Type::Int && type.kind != Type::Word) return nullptr;
  if (type.bits == 0) return compute_unbounded(operation, a, b, type);
  const bool is_signed = type.kind == Type::Int;
  const auto bits_of = [&](const mpz_class& number) {
    return arithmetic::low_bits(is_signed ? number.get_si() : number.get_ui(), type.bits);
  };
  const std::optional<arithmetic::Exact> result =
      arithmetic::evaluate(operation, {type.bits, is_signed}, bits_of(a), bits_of(b));
  if (!result || result->overflows) return nullptr;
  return is_signed ? whole(arithmetic::sign_extended(result->value, type.bits), type)
                   : whole(result->value, type);
}

Value compute_real(RealOperation operation, double a, double b, ScalarType type) {
  using arithmetic::word_of;
  return real(arithmetic::as<double>(arithmetic::evaluate(operation, 64, word_of(a), word_of(b))),
              type);
}

// Unordered if what is known of the operands does not decide it.
std::partial_ordering compare(const Shape& a, const Shape& b) {
  switch (a.kind) {
    case Shape::Kind::Whole: return cmp(a.whole, b.whole) <=> 0;
    case Shape::Kind::Real: return a.real <=> b.real;
    case Shape::Kind::String: return a.text <=> b.text;
    case Shape::Kind::Constructed:
      if (a.text != b.text || a.text == "true" || a.text == "false") return a.text <=> b.text;
      break;
    case Shape::Kind::Record: break;
  }
  return std::partial_ordering::unordered;
}

// An operator that takes one operand is given it as both `a` and `b`.
Value compute_on(Operator op, const Shape& a, const Shape& b, ScalarType type) {
  const bool is_real = a.kind == Shape::Kind::Real;
  const auto on_wholes = [&](IntegerOperation operation) {
    return compute_whole(operation, a.whole, b.whole, type);
  };
  const auto on_reals = [&](RealOperation operation) {
    return compute_real(operation, a.real, b.real, type);
  };
  const auto negated = [&] { return compute_whole(IntegerOperation::Subtract, 0, a.whole, type); };
  const std::partial_ordering order = compare(a, b);
  const auto if_ordered = [&](bool truth) {
    return order == std::partial_ordering::unordered ? nullptr : boolean(truth);
  };
  switch (op) {
    case Operator::None: break;
    case Operator::Not: return boolean(a.text == "false");
    case Operator::Negate: return is_real ? on_reals(RealOperation::Negate) : negated();
    case Operator::Abs:
      if (is_real) return on_reals(RealOperation::Abs);
      return a.whole < 0 ? negated() : whole(a.whole, type);
    case Operator::Size: return whole(a.text.size(), type);
    case Operator::Ord: return whole(a.whole, type);
    case Operator::ToReal: return a.whole.fits_sint_p() ? real(a.whole.get_d(), type) : nullptr;
    case Operator::Add:
      return is_real ? on_reals(RealOperation::Add) : on_wholes(IntegerOperation::Add);
    case Operator::Subtract:
      return is_real ? on_reals(RealOperation::Subtract) : on_wholes(IntegerOperation::Subtract);
    case Operator::Multiply:
      return is_real ? on_reals(RealOperation::Multiply) : on_wholes(IntegerOperation::Multiply);
    case Operator::Divide: return on_reals(RealOperation::Divide);
    case Operator::Div: return on_wholes(IntegerOperation::Div);
    case Operator::Mod: return on_wholes(IntegerOperation::Mod);
    case Operator::Quot: return on_wholes(IntegerOperation::Quot);
    case Operator::Rem: return on_wholes(IntegerOperation::Rem);
    case Operator::Min: return is_real ? nullptr : whole(std::min(a.whole, b.whole), type);
    case Operator::Max: return is_real ? nullptr : whole(std::max(a.whole, b.whole), type);
    case Operator::Concatenate: return string(a.text + b.text, type);
    case Operator::Equal: return if_ordered(std::is_eq(order));
    case Operator::NotEqual: return if_ordered(std::is_neq(order));
    case Operator::Less: return if_ordered(std::is_lt(order));
    case Operator::LessEqual: return if_ordered(std::is_lteq(order));
    case Operator::Greater: return if_ordered(std::is_gt(order));
    case Operator::GreaterEqual: return if_ordered(std::is_gteq(order));
  }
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
    case Type::Int: return syntax::spell_integer(value->whole.get_str());
    case Type::Word: return syntax::spell_word(value->whole.get_str());
    case Type::Char: return syntax::spell_character(value->whole.get_ui());
    case Type::Real: return syntax::spell_real(value->real, type.bits);
    case Type::String: return syntax::spell_string(value->text);
    case Type::None: break;
  }
  return std::nullopt;
}

Value compute(Operator op, const Value& argument, ScalarType result) {
  if (argument == nullptr) return nullptr;
  const bool is_pair = argument->kind == Shape::Kind::Record;
  const Value a = is_pair ? field_of(argument, "1") : argument;
  const Value b = is_pair ? field_of(argument, "2") : argument;
  return a && b && a->kind == b->kind ? compute_on(op, *a, *b, result) : nullptr;
}

bool is_total(Operator op, ScalarType result) {
  using enum Operator;
  const auto is_any_of = [&](auto... ops) { return ((op == ops) || ...); };
  return is_any_of(Equal, NotEqual, Less, Greater, LessEqual, GreaterEqual, Not) ||
         (result.kind == Type::Word && is_any_of(Add, Subtract, Multiply));
}

}  // namespace simile::simplify
