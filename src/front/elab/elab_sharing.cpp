// Sharing constraints (Definition rule 78, and its derived form for structures).
#include <fmt/core.h>

#include <map>

#include "front/elab/checker.h"

namespace simile::elab {

void Checker::elab(const syntax::spec::Sharing& spec, Span span) {
  const Space space = spec.of_types ? Space::Type : Space::Structure;
  SmallVector<TyStrId> types;
  SmallVector<EnvId> structures;
  for (const Name& name : spec.names) {
    const std::uint32_t id = lookup(name, space);
    if (id == kUnbound) return;
    const Key first = name.is_long() ? make_key(tree_.paths[name.path][0], Space::Structure)
                                     : make_key(name.symbol, space);
    if (scope_.place_of(first) < signature_mark_) {
      return report({.code = Code::BadSharing,
                     .message = fmt::format("cannot share {}: this signature does not specify it",
                                            quoted(name.span)),
                     .primary = {name.span},
                     .hint = "to equate a type with one from outside, use `where type`"});
    }
    if (spec.of_types) {
      types.push_back(TyStrId{id});
    } else {
      structures.push_back(EnvId{id});
    }
  }
  if (spec.of_types) {
    share_types(types, "these types", span);
  } else {
    share_structures(structures, "", span);
  }
}

void Checker::share_types(std::span<const TyStrId> types, const std::string& name, Span span) {
  TyNameId shared = kNone<TyNameId>;
  for (const TyStrId id : types) {
    const TypeFn function = current(envs_.types[id].function);
    if (types_.is_error(function)) continue;
    const auto fail = [&](std::string reason, std::string hint) {
      report({.code = Code::BadSharing,
              .message = "cannot share " + name,
              .primary = {span},
              .related = {{envs_.types[id].declared, std::move(reason)}},
              .hint = std::move(hint)});
    };
    if (!is_flexible(function, signature_start_)) {
      return fail("this one already has a definition",
                  "only abstract types can be shared; use `where type` for others");
    }
    if (shared == kNone<TyNameId>) shared = function.name;
    if (shared == function.name) continue;
    // The older name survives, so that a name is never realised as a newer one.
    const TyNameId newer = std::max(shared, function.name);
    shared = std::min(shared, function.name);
    TypeName& kept = types_[shared];
    TypeName& merged = types_[newer];
    if (kept.arity != merged.arity)
      return fail("this one has a different number of parameters", "");
    kept.equality = std::max(kept.equality, merged.equality);
    kept.is_datatype |= merged.is_datatype;
    merged.realised = TypeFn{shared};
  }
}

// Shares each type that two or more of the structures have under the same name.
void Checker::share_structures(std::span<const EnvId> structures, const std::string& path,
                               Span span) {
  std::map<Key, std::vector<TyStrId>> types;
  std::map<Key, std::vector<EnvId>> inner;
  for (const EnvId structure : structures) {
    for (const Entry& entry : envs_.structures[structure].entries) {
      if (space_of(entry.key) == Space::Type) types[entry.key].push_back(TyStrId{entry.id});
      if (space_of(entry.key) == Space::Structure) inner[entry.key].push_back(EnvId{entry.id});
    }
  }
  for (const auto& [key, ids] : types) {
    if (ids.size() > 1)
      share_types(ids, fmt::format("the types `{}{}`", path, text(symbol_of(key))), span);
  }
  for (const auto& [key, ids] : inner) {
    if (ids.size() > 1)
      share_structures(ids, fmt::format("{}{}.", path, text(symbol_of(key))), span);
  }
}

}  // namespace simile::elab
