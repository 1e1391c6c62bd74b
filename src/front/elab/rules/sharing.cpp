// Sharing constraints (Definition rule 78, and its derived form for structures).
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "front/elab/rules/signature.h"

namespace simile::elab {
namespace {

void share_types(RuleContext& cx, std::span<const TyStrId> types, const std::string& name,
                 Span span, Time start) {
  TyNameId shared = kNone<TyNameId>;
  for (const TyStrId id : types) {
    const TypeFn function = realised_so_far(cx, cx.envs.types[id].function);
    if (cx.types.is_error(function)) continue;
    const auto fail = [&](std::string reason, std::string hint) {
      cx.report({.code = Code::BadSharing,
                 .message = "cannot share " + name,
                 .primary = {span},
                 .related = {{cx.envs.types[id].declared, std::move(reason)}},
                 .hint = std::move(hint)});
    };
    if (!is_flexible(cx, function, start)) {
      return fail("this one already has a definition",
                  "only abstract types can be shared; use `where type` for others");
    }
    if (shared == kNone<TyNameId>) shared = function.name;
    if (shared == function.name) continue;
    // The older name survives, so that a name is never realised as a newer one.
    const TyNameId newer = std::max(shared, function.name);
    shared = std::min(shared, function.name);
    TypeName& kept = cx.types[shared];
    TypeName& merged = cx.types[newer];
    if (kept.arity != merged.arity)
      return fail("this one has a different number of parameters", "");
    kept.equality = std::max(kept.equality, merged.equality);
    kept.is_datatype |= merged.is_datatype;
    merged.realised = TypeFn{shared};
  }
}

// Shares each type that two or more of the structures have under the same name.
void share_structures(RuleContext& cx, std::span<const EnvId> structures, const std::string& path,
                      Span span, Time start) {
  std::map<Key, std::vector<TyStrId>> types;
  std::map<Key, std::vector<EnvId>> inner;
  for (const EnvId structure : structures) {
    for (const Entry& entry : cx.envs.structures[structure].entries()) {
      if (space_of(entry.key) == Space::Type) types[entry.key].push_back(TyStrId{entry.id});
      if (space_of(entry.key) == Space::Structure) inner[entry.key].push_back(EnvId{entry.id});
    }
  }
  for (const auto& [key, ids] : types) {
    if (ids.size() > 1)
      share_types(cx, ids, fmt::format("the types `{}{}`", path, cx.text(symbol_of(key))), span,
                  start);
  }
  for (const auto& [key, ids] : inner) {
    if (ids.size() > 1)
      share_structures(cx, ids, fmt::format("{}{}.", path, cx.text(symbol_of(key))), span, start);
  }
}

}  // namespace

void elab_sharing(RuleContext& cx, const syntax::spec::Sharing& spec, Span span,
                  OpenSignature sig) {
  const Space space = spec.of_types ? Space::Type : Space::Structure;
  SmallVector<TyStrId> types;
  SmallVector<EnvId> structures;
  for (const Name& name : spec.names) {
    const std::uint32_t id = lookup(cx, name, space);
    if (id == kUnbound) return;
    if (cx.scope.place_of(first_key(cx.tree, name, space)) < sig.specs.since) {
      return cx.report(
          {.code = Code::BadSharing,
           .message = fmt::format("cannot share {}: this signature does not specify it",
                                  cx.quoted(name.span)),
           .primary = {name.span},
           .hint = "to equate a type with one from outside, use `where type`"});
    }
    if (spec.of_types) {
      types.push_back(TyStrId{id});
    } else {
      for (const EnvId earlier : structures) cx.recorder.sharing(earlier, EnvId{id});
      structures.push_back(EnvId{id});
    }
  }
  if (spec.of_types) {
    share_types(cx, types, "these types", span, sig.start);
  } else {
    share_structures(cx, structures, "", span, sig.start);
  }
}

}  // namespace simile::elab
