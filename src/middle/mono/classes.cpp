// The classes and layouts that stand for each type in SSA. A class is made without looking at its
// fields, since a type may mention itself, or endlessly many others.
#include "middle/mono/types.h"

namespace simile::mono {

using core::TyNameKind;
using ssa::ClassKind;

Types::InSsa& Types::in_ssa(Type type) {
  if (in_ssa_.size() <= index_of(type)) in_ssa_.resize(store_.size());
  return in_ssa_[type];
}

ssa::Type Types::new_class(ClassKind kind, std::string_view name) {
  return ssa::Type::pointer(program_.classes.add({kind, name}));
}

const Few<ssa::Type>& Types::leaves(Type type) {
  std::optional<Few<ssa::Type>>& known = in_ssa(type).leaves;
  return known ? *known : known.emplace(find_leaves(type));
}

const ssa::Types& Types::fields(Type type) {
  std::optional<ssa::Types>& known = in_ssa(type).fields;
  if (known) return *known;
  ssa::Types found;
  for (std::size_t i = 0; i < (is_record(type) ? operand_count(type) : 1); ++i) {
    const Few<ssa::Type>& part = leaves(is_record(type) ? operand(type, i) : type);
    found.insert(found.end(), part.begin(), part.end());
  }
  return known.emplace(std::move(found));
}

Few<ssa::Type> Types::find_leaves(Type type) {
  if (is_record(type)) {
    if (representation(type).is_boxed) return new_class(ClassKind::Record, "record");
    return Few<ssa::Type>(fields(type));
  }
  if ((*this)[type].kind == core::TypeKind::Arrow) return new_class(ClassKind::Closure, "closure");
  switch (name(type).kind) {
    case TyNameKind::Ref: return new_class(ClassKind::Cell, "ref");
    case TyNameKind::Array: return new_class(ClassKind::Sequence, "array");
    case TyNameKind::Vector: {
      const Few<ssa::Rep>& element = representation(operand(type, 0)).leaves;
      if (element.size() == 1 && element[0] != ssa::Rep::Ptr)
        return program_[vector_of_numbers(element[0])].type();
      return new_class(ClassKind::Sequence, "vector");
    }
    case TyNameKind::Exn: return ssa::kException;
    case TyNameKind::IntInf: return intinf();
    case TyNameKind::Datatype: return find_datatype_leaves(type);
    case TyNameKind::Int:
    case TyNameKind::Word:
    case TyNameKind::Char:
    case TyNameKind::Real:
    case TyNameKind::Object:
    case TyNameKind::Sealed: break;
  }
  return ssa::Type(rep(type));
}

// Until a test has shown that an unboxed argument is there, each of its pointers may be absent.
Few<ssa::Type> Types::find_datatype_leaves(Type type) {
  const DatatypeShape& datatype = shape((*this)[type].name);
  if (datatype.unary == 0) return ssa::Type(rep(type));
  const auto or_nullary = [&](ssa::Type leaf) {
    return datatype.nullary > 0 ? leaf.or_immediate() : leaf;
  };
  const std::string_view text = symbols_.text(name(type).name);
  if (datatype.unary > 1) return or_nullary(new_class(ClassKind::Datatype, text));
  const ConRep con = represent_constructor(type, first_unary(type));
  if (con.kind == ConKind::Boxed)
    return or_nullary(
        new_class(datatype.nullary > 0 ? ClassKind::Constructor : ClassKind::Record, text));
  Few<ssa::Type> found;
  for (const ssa::Type leaf : leaves(con.argument)) found.push_back(or_nullary(leaf));
  if (con.kind == ConKind::Flagged) found.push_back(ssa::Rep::W8);
  return found;
}

ssa::LayoutId Types::box(Type record) {
  ssa::LayoutId& known = in_ssa(record).layout;
  if (known == kNone<ssa::LayoutId>)
    known = program_.intern(ssa::Layout{fields(record), leaves(record)[0].object()});
  return known;
}

ConRep Types::constructor(Type datatype, core::ConId con) {
  ConRep held = represent_constructor(datatype, con);
  if (held.kind != ConKind::Boxed) return held;
  const std::uint64_t key = (std::uint64_t{index_of(datatype)} << 32U) | index_of(con);
  const auto [entry, is_new] = constructor_layouts_.try_emplace(key);
  if (is_new) entry->second = constructor_layout(datatype, con, held);
  held.layout = entry->second;
  return held;
}

// A datatype's only constructor that has an argument shares the datatype's class.
ssa::LayoutId Types::constructor_layout(Type datatype, core::ConId con, const ConRep& held) {
  const auto tag = static_cast<std::uint16_t>(held.number);
  ssa::ClassId object = leaves(datatype)[0].object();
  if (program_.classes[object].kind == ClassKind::Datatype) {
    object = program_.classes.add(
        {ClassKind::Constructor, symbols_.text(core_.types.constructors[con].name), object, tag});
  }
  if (representation(held.argument).is_boxed) {
    const ssa::ClassId record = leaves(held.argument)[0].object();
    program_.classes[object].serves_as = record;
  }
  return program_.intern(ssa::Layout{fields(held.argument), object, tag});
}

ssa::LayoutId Types::container(Type ref_or_sequence) {
  ssa::LayoutId& known = in_ssa(ref_or_sequence).layout;
  if (known != kNone<ssa::LayoutId>) return known;
  const TyNameKind kind = name(ref_or_sequence).kind;
  return known = program_.intern(ssa::Layout{.fields = leaves(operand(ref_or_sequence, 0)),
                                             .object = leaves(ref_or_sequence)[0].object(),
                                             .is_sequence = kind != TyNameKind::Ref,
                                             .is_mutable = kind != TyNameKind::Vector});
}

// Those of one width share a class, so a string is a vector of bytes at no cost.
ssa::LayoutId Types::vector_of_numbers(ssa::Rep element) {
  const auto [entry, is_new] = vectors_of_numbers_.try_emplace(element);
  if (!is_new) return entry->second;
  const ssa::Type type =
      new_class(ClassKind::Sequence, element == ssa::Rep::W8 ? "string" : "vector");
  return entry->second = program_.intern(ssa::Layout{
             .fields = Few<ssa::Type>(element), .object = type.object(), .is_sequence = true});
}

ssa::LayoutId Types::headed_layout(ssa::Type first, Type rest, ssa::ClassId object) {
  ssa::Types all{first};
  all.insert(all.end(), leaves(rest).begin(), leaves(rest).end());
  return program_.intern(ssa::Layout{all, object});
}

ssa::LayoutId Types::exception_layout(Type argument) {
  ssa::LayoutId& known = in_ssa(argument).exception;
  if (known != kNone<ssa::LayoutId>) return known;
  const ssa::ClassId object =
      program_.classes.add({ClassKind::Constructor, "exn.of", ssa::ClassId::Exception});
  return known = headed_layout(ssa::Type::pointer(tag_class_), argument, object);
}

// It is made as if it were mutable, so that no pass takes two tags for one.
ssa::LayoutId Types::tag_layout(bool is_new) {
  const ssa::Type string = program_[vector_of_numbers(ssa::Rep::W8)].type();
  const std::array fields{string, string};
  return program_.intern(ssa::Layout{.fields = fields, .object = tag_class_, .is_mutable = is_new});
}

ssa::LayoutId Types::shown_layout(Type type) {
  return headed_layout(ssa::Rep::Ptr, type, ssa::ClassId::Any);
}

}  // namespace simile::mono
