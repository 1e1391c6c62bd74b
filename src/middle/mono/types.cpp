// From Core's types to monomorphic ones.
#include "middle/mono/types.h"

#include <algorithm>

namespace simile::mono {
namespace {

Type as_mono(core::TypeId id) { return id_at<Type>(index_of(id)); }
core::TypeId as_stored(Type type) { return id_at<core::TypeId>(index_of(type)); }

}  // namespace

Types::Types(const core::Program& core, const Symbols& symbols, ssa::Program& program)
    : core_(core),
      symbols_(symbols),
      program_(program),
      unit_(as_mono(store_.record({}, {}))),
      tag_class_(program.classes.add({ssa::ClassKind::Cell, "tag"})) {}

void Types::grow() {
  meanings_.resize(core_.types.variable_count(), unit_);
  translations_.resize(core_.types.size());
  shapes_.resize(core_.types.names.size());
}

Types::Instantiation::Instantiation(Types& types, std::span<const core::TyVarId> variables,
                                    std::span<const Type> arguments)
    : types_(types), variables_(variables), outer_epoch_(types.epoch_) {
  for (std::size_t i = 0; i < variables.size(); ++i) {
    outer_.push_back(std::exchange(types.meanings_[variables[i]], arguments[i]));
  }
  if (!variables.empty()) types.epoch_ = ++types.epoch_count_;
}

Types::Instantiation::~Instantiation() {
  for (std::size_t i = 0; i < variables_.size(); ++i) types_.meanings_[variables_[i]] = outer_[i];
  types_.epoch_ = outer_epoch_;
}

Type Types::of(core::TypeId type) {
  const core::Type& source = core_.types[type];
  const Translation known = translations_[type];
  if (known.type != kNone<Type> && (known.epoch == epoch_ || !source.has_variables)) {
    return known.type;
  }
  const Type result = translate(source);
  translations_[type] = {result, epoch_};
  return result;
}

Type Types::translate(const core::Type& type) {
  if (type.kind == core::TypeKind::Var) return meanings_[type.variable];
  if (type.kind == core::TypeKind::Arrow) {
    const Type from = of(type.operands[0]);
    return as_mono(store_.arrow(as_stored(from), as_stored(of(type.operands[1]))));
  }
  std::vector<core::TypeId> operands;
  operands.reserve(type.operands.size());
  for (const core::TypeId operand : type.operands) operands.push_back(as_stored(of(operand)));
  if (type.kind == core::TypeKind::Record) return as_mono(store_.record(type.labels, operands));

  const Type named = as_mono(store_.named(type.name, operands));
  if (name(named).kind != core::TyNameKind::Sealed) return named;
  if (unsealed_.size() <= index_of(named))
    unsealed_.resize(2 * std::size_t{store_.size()}, kNone<Type>);
  if (unsealed_[named] == kNone<Type>) {
    const Type hidden = expand(named, name(named).hidden);
    unsealed_[named] = hidden;
  }
  return unsealed_[named];
}

// `definition` is over the parameters of the type's name.
Type Types::expand(Type named, core::TypeId definition) {
  if (!core_.types[definition].has_variables) return of(definition);
  std::vector<Type> arguments;
  for (const core::TypeId operand : (*this)[named].operands) arguments.push_back(as_mono(operand));
  const Instantiation instantiation(*this, name(named).parameters, arguments);
  return of(definition);
}

Type Types::key(std::span<const Type> arguments) {
  core::TypeId list = as_stored(unit_);
  for (const Type argument : arguments) list = store_.arrow(as_stored(argument), list);
  return as_mono(list);
}

bool Types::is_tuple(Type record) const {
  return symbols_.text((*this)[record].labels.back()) == std::to_string(operand_count(record));
}

std::size_t Types::position_of(Symbol label, Type record, std::size_t guess) const {
  const std::span<const Symbol> labels = (*this)[record].labels;
  if (guess < labels.size() && labels[guess] == label) return guess;
  return static_cast<std::size_t>(std::ranges::find(labels, label) - labels.begin());
}

}  // namespace simile::mono
