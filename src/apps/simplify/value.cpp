#include "apps/simplify/value.h"

namespace simile::simplify {

Value make(Shape shape) { return std::make_shared<const Shape>(std::move(shape)); }

Value construct(std::string_view name, Value argument) {
  return make({.kind = Shape::Kind::Constructed,
               .text = std::string(name),
               .argument = std::move(argument)});
}

Value make_pair(Value first, Value second) {
  return make(
      {.kind = Shape::Kind::Record, .fields = {{"1", std::move(first)}, {"2", std::move(second)}}});
}

Value field_of(const Value& record, std::string_view label) {
  if (record == nullptr) return nullptr;
  for (const auto& [name, value] : record->fields) {
    if (name == label) return value;
  }
  return nullptr;
}

std::optional<bool> truth_of(const Value& value) {
  return value ? std::optional(value->text == "true") : std::nullopt;
}

}  // namespace simile::simplify
