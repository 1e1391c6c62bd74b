// How the values of each type lie in registers and objects.
#include <algorithm>

#include "middle/mono/types.h"
#include "support/internal_error.h"
#include "support/limit_error.h"

namespace simile::mono {
namespace {

using core::TyNameKind;
using ssa::Rep;

constexpr std::size_t kMaxFields = 60'000;
constexpr std::size_t kMaxConstructors = 60'000;

Rep integer_rep(unsigned bits) {
  return bits <= 8 ? Rep::W8 : bits <= 16 ? Rep::W16 : bits <= 32 ? Rep::W32 : Rep::W64;
}

Representation single(Rep rep, bool is_object = false) {
  Representation held{.leaves = rep, .fields = {rep}};
  if (is_object) held.niche = 0;
  return held;
}

}  // namespace

const Representation& Types::representation(Type type) {
  if (representations_.size() <= index_of(type))
    representations_.resize(2 * std::size_t{store_.size()});
  if (representations_[type] == nullptr) {
    Representation found = represent(type);
    representations_[type] = &representation_storage_.emplace_back(std::move(found));
  }
  return *representations_[type];
}

Representation Types::represent(Type type) {
  if (is_record(type)) return represent_record(type);
  if ((*this)[type].kind == core::TypeKind::Arrow) return single(Rep::Ptr, true);
  switch (name(type).kind) {
    case TyNameKind::Int:
    case TyNameKind::Word:
    case TyNameKind::Char: return single(integer_rep(name(type).bits));
    case TyNameKind::Real: return single(name(type).bits == 32 ? Rep::F32 : Rep::F64);
    case TyNameKind::IntInf:
    case TyNameKind::Object: return single(Rep::Ptr);
    case TyNameKind::Array:
    case TyNameKind::Vector:
    case TyNameKind::Ref:
    case TyNameKind::Exn: return single(Rep::Ptr, true);
    case TyNameKind::Datatype: return represent_datatype(type);
    case TyNameKind::Sealed: break;
  }
  internal_error("mono", "a sealed type has no representation");
}

Representation Types::represent_record(Type type) {
  Representation record;

  for (std::size_t i = 0; i < operand_count(type); ++i) {
    const Representation& component = representation(operand(type, i));
    record.offsets.push_back(static_cast<std::uint32_t>(record.fields.size()));
    record.fields.insert(record.fields.end(), component.leaves.begin(), component.leaves.end());
    if (component.niche) record.niche = record.offsets.back() + *component.niche;
  }
  record.offsets.push_back(static_cast<std::uint32_t>(record.fields.size()));
  if (record.fields.size() > kMaxFields) {
    throw LimitError({}, "a record has more than 60,000 fields");
  }
  if (record.fields.size() <= kMaxLeaves) {
    record.leaves = Few<Rep>(record.fields);
  } else {
    record.leaves = Rep::Ptr;
    record.niche = 0;
    record.is_boxed = true;
  }
  return record;
}

Representation Types::represent_datatype(Type type) {
  const DatatypeShape& datatype = shape((*this)[type].name);
  if (datatype.unary == 0) return single(datatype.nullary <= 256 ? Rep::W8 : Rep::W32);
  if (!datatype.may_be_unboxed) return single(Rep::Ptr, datatype.nullary == 0);
  const ConRep con = represent_constructor(type, first_unary(type));
  if (con.kind == ConKind::Boxed) return single(Rep::Ptr);
  const Representation& inner = representation(con.argument);
  Representation held{.leaves = inner.leaves};
  if (con.kind == ConKind::Erased) held.niche = inner.niche;
  if (con.kind == ConKind::Transparent) held.discriminator = inner.niche.value_or(0);
  if (con.kind == ConKind::Flagged) {
    held.discriminator = static_cast<std::uint8_t>(held.leaves.size());
    held.leaves.push_back(Rep::W8);
  }
  held.fields.assign(held.leaves.begin(), held.leaves.end());
  return held;
}

const DatatypeShape& Types::shape(core::TyNameId datatype) {
  std::optional<DatatypeShape>& known = shapes_[datatype];
  if (known) return *known;
  DatatypeShape shape;
  for (const core::ConId con : core_.types.names[datatype].constructors) {
    const bool is_nullary = core_.types.constructors[con].argument == kNone<core::TypeId>;
    shape.numbers.push_back(is_nullary ? shape.nullary++ : shape.unary++);
  }
  if (shape.numbers.size() > kMaxConstructors) {
    throw LimitError({}, "a datatype has more than 60,000 constructors");
  }
  shape.may_be_unboxed =
      shape.unary == 1 && shape.nullary <= UINT8_MAX && !self_containing_.holds_for(datatype);
  shape.is_erased = shape.may_be_unboxed && shape.nullary == 0;
  return known.emplace(std::move(shape));
}

core::ConId Types::first_unary(Type datatype) const {
  return *std::ranges::find_if(name(datatype).constructors, [&](core::ConId con) {
    return core_.types.constructors[con].argument != kNone<core::TypeId>;
  });
}

ConRep Types::represent_constructor(Type datatype, core::ConId con) {
  const core::Con& declared = core_.types.constructors[con];
  const DatatypeShape& all = shape(declared.datatype);
  const std::uint32_t number = all.numbers[declared.index];
  if (declared.argument == kNone<core::TypeId>) return {ConKind::Nullary, number};
  const Type argument = expand(datatype, declared.argument);
  if (all.is_erased) return {ConKind::Erased, number, argument};
  const Representation& held = representation(argument);
  if (all.unary == 1 && (all.may_be_unboxed ? held.niche.has_value() : held.is_boxed))
    return {ConKind::Transparent, number, argument};
  if (all.may_be_unboxed && held.leaves.size() < kMaxLeaves)
    return {ConKind::Flagged, all.nullary, argument};
  return {ConKind::Boxed, number, argument};
}

}  // namespace simile::mono
