#include "front/elab/signatures/realisation.h"

#include <algorithm>

namespace simile::elab {

Realisation::Realisation(Context& context, Exceptions exceptions, Time since)
    : context_(context), exceptions_(exceptions), walk_(context.types.new_walk(since)) {}

Realisation::~Realisation() { reset(); }

void Realisation::bind(TyNameId name, const TypeFn& function) {
  context_.types[name].realised = function;
  walk_ = context_.types.new_walk(std::min(walk_.since, context_.types[name].time));
  if (!done_.empty()) done_.clear();
  bound_.push_back(name);
}

void Realisation::remember(EnvId signature, EnvId structure) {
  // With Renew, this is applied to a functor's result, which mentions the signature itself. With
  // Keep, it is applied to the result of matching, which holds the structure. There the signature
  // could not be the key, since two structures with different code may have matched it.
  remembered_.emplace(exceptions_ == Exceptions::Renew ? signature : structure, structure);
}

void Realisation::reset() {
  remembered_.clear();
  for (const TyNameId name : bound_) context_.types[name].realised.reset();
  bound_.clear();
  done_.clear();
  walk_ = context_.types.new_walk(UINT32_MAX);
}

EnvId Realisation::apply(EnvId env) {
  if (const auto known = remembered_.find(env); known != remembered_.end()) return known->second;
  if (const auto known = done_.find(env); known != done_.end()) return known->second;
  std::vector<Entry> entries;
  const bool changed = apply(context_.envs.structures[env].entries(), entries);
  const EnvId result = changed ? context_.envs.add_like(env, entries) : env;
  done_.emplace(env, result);
  return result;
}

void Realisation::copy_contents(TyNameId original, TyNameId copy) {
  if (context_.types[original].equality != Equality::Never) return;
  const std::span<Ty> contents = context_.envs.arena.copy(context_.types[original].contents);
  for (Ty& type : contents) type = apply(type);
  context_.types[copy].contents = contents;
}

// Returns whether anything changed.
bool Realisation::apply(std::span<const Entry> entries, std::vector<Entry>& out) {
  bool changed = false;
  out.reserve(entries.size());
  for (const Entry& entry : entries) {
    std::uint32_t id = entry.id;
    const Space space = space_of(entry.key);
    if (space == Space::Value) id = index_of(apply(ValueId{id}));
    if (space == Space::Type) id = index_of(apply(TyStrId{id}));
    if (space == Space::Structure) id = index_of(apply(EnvId{id}));
    changed |= id != entry.id;
    out.push_back({entry.key, id});
  }
  return changed;
}

ValueId Realisation::apply(ValueId id) {
  Value value = context_.envs.values[id];
  const Ty before = context_.types.skip_links(value.scheme.body);
  value.scheme.body = apply(before);
  // The match checker tells exceptions apart by their tags.
  if (exceptions_ == Exceptions::Renew && value.status == Status::Exception) {
    value.id = index_of(context_.program.vars.add(context_.program.vars[core::VarId{value.id}]));
  } else if (value.scheme.body == before) {
    return id;
  }
  return context_.envs.values.add(value);
}

TyStrId Realisation::apply(TyStrId id) {
  TyStr type = context_.envs.types[id];
  const TypeFn before = type.function;
  type.function = apply(before);
  std::vector<Entry> constructors;
  if (apply(type.constructors, constructors)) {
    type.constructors = context_.envs.arena.copy(constructors);
  } else if (type.function.name == before.name && type.function.scheme.body == before.scheme.body) {
    return id;
  }
  return context_.envs.types.add(type);
}

}  // namespace simile::elab
