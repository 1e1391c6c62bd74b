// What is known of a value before the program runs.
#pragma once

#include <gmpxx.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "apps/simplify/draft.h"

namespace simile::simplify {

struct Shape;
using Value = std::shared_ptr<const Shape>;  // Null if nothing is known.

struct Shape {
  enum class Kind : std::uint8_t { Whole, Real, String, Record, Constructed };
  Kind kind;
  mpz_class whole{};  // An integer, a word or a character.
  double real = 0;
  std::string text{};  // A string, or a constructor's name.
  std::vector<std::pair<std::string, Value>> fields{};
  Value argument{};
};

Value make(Shape shape);
Value construct(std::string_view name, Value argument = nullptr);
Value make_pair(Value first, Value second);
Value field_of(const Value& record, std::string_view label);
std::optional<bool> truth_of(const Value& value);

// scalars.cpp
Value read_literal(std::string_view token, ScalarType type);
std::optional<std::string> spell(const Value& value, ScalarType type);
// What the operator returns. Null if that is not known, or if it would raise an exception.
Value compute(Operator op, const Value& argument, ScalarType result);
// Whether the operator returns without an effect, whatever its operands are.
bool is_total(Operator op, ScalarType result);

}  // namespace simile::simplify
