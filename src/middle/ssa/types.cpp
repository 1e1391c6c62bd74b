#include "middle/ssa/types.h"

#include <array>

namespace simile::ssa {

std::string_view name_of(Rep rep) {
  static constexpr std::array kNames{"void", "w8", "w16", "w32", "w64", "f32", "f64", "ptr"};
  return kNames[static_cast<std::size_t>(rep)];
}

Classes::Classes() {
  for (const char* name : {"none", "object", "exn", "code"}) add({ClassKind::Opaque, name});
}

ClassId Classes::add_closure(Types params, Types results) {
  return add({.kind = ClassKind::Closure,
              .name = "closure",
              .has_signature = true,
              .params = std::move(params),
              .results = std::move(results)});
}

const Class& Classes::signature(Type closure) const {
  const Class& own = classes_[closure.object()];
  return own.parent == ClassId::Any ? own : classes_[own.parent];
}

bool Classes::is_within(ClassId inner, ClassId outer) const {
  return inner == outer || inner == ClassId::None || outer == ClassId::Any ||
         classes_[inner].parent == outer;
}

bool Classes::is_narrower(Type type, Type wanted) const {
  return type.is_pointer() && wanted.is_pointer() &&
         (wanted.may_be_immediate() || !type.may_be_immediate()) &&
         is_within(type.object(), wanted.object());
}

Type Classes::join(Type left, Type right) const {
  if (left == right || !left.is_pointer()) return left;
  ClassId common = left.object();
  if (is_within(common, right.object())) common = right.object();
  while (!is_within(right.object(), common)) common = classes_[common].parent;
  return Type::pointer(common, left.may_be_immediate() || right.may_be_immediate());
}

Type Classes::meet(Type left, Type right) const {
  const ClassId common = is_within(left.object(), right.object())   ? left.object()
                         : is_within(right.object(), left.object()) ? right.object()
                                                                    : ClassId::None;
  return Type::pointer(common, left.may_be_immediate() && right.may_be_immediate());
}

std::string Classes::name_of(Type type) const {
  if (!type.is_pointer()) return std::string(ssa::name_of(type.rep()));
  return std::string(classes_[type.object()].name) + (type.may_be_immediate() ? "?" : "");
}

}  // namespace simile::ssa
