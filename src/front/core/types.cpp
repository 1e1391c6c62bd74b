#include "front/core/types.h"

#include <algorithm>
#include <array>

namespace simile::core {

TypeId Types::variable(TyVarId variable) {
  return intern({.kind = TypeKind::Var, .has_variables = true, .variable = variable});
}

TypeId Types::named(TyNameId name, std::span<const TypeId> arguments) {
  return intern({.kind = TypeKind::Named, .name = name, .operands = arguments});
}

TypeId Types::record(std::span<const Symbol> labels, std::span<const TypeId> fields) {
  return intern({.kind = TypeKind::Record, .labels = labels, .operands = fields});
}

TypeId Types::arrow(TypeId from, TypeId to) {
  const std::array operands{from, to};
  return intern({.kind = TypeKind::Arrow, .operands = operands});
}

TypeId Types::intern(Type type) {
  std::uint64_t hash = hash_combine(static_cast<std::uint64_t>(type.kind), index_of(type.variable));
  hash = hash_ids(hash_ids(hash_combine(hash, index_of(type.name)), type.labels), type.operands);
  const auto matches = [&](TypeId id) {
    const Type& known = types_[id];
    return known.kind == type.kind && known.variable == type.variable && known.name == type.name &&
           std::ranges::equal(known.labels, type.labels) &&
           std::ranges::equal(known.operands, type.operands);
  };
  return index_.intern(hash, matches, [&] {
    for (const TypeId operand : type.operands) type.has_variables |= types_[operand].has_variables;
    type.labels = arena_.copy(type.labels);
    type.operands = arena_.copy(type.operands);
    return types_.add(type);
  });
}

}  // namespace simile::core
