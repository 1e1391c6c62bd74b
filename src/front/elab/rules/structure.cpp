#include "front/elab/rules/structure.h"

#include "front/elab/rules/dec.h"
#include "front/elab/rules/signature.h"
#include "front/elab/signatures/signature_match.h"

namespace simile::elab {
namespace {

// Rule 50.
EnvId elab_strexp(RuleContext& cx, const syntax::str::Body& body) {
  const Mark mark = cx.scope.mark();
  ++cx.nesting.structures;
  elab_decs(cx, body.decs);
  --cx.nesting.structures;
  cx.deferred.end_core_run();
  return cx.scope.close_structure(mark);
}

EnvId elab_strexp(RuleContext& cx, const Name& name) { return lookup_structure(cx, name); }

// Changes `realisation` to map each flexible name to a new one, which hides the type that it
// matched.
void seal(RuleContext& cx, const Signature& signature, Realisation& realisation) {
  SmallVector<TyNameId> sealed;
  for (const TyNameId name : signature.flexible) {
    sealed.push_back(cx.type_names.make_like(name, false));
    const TypeFn hidden = realisation.apply(TypeFn{name});
    // The Basis promises `real Array2.array` equality, which no signature can express.
    if (cx.mode.is_library && cx.types[name].equality != Equality::Never &&
        cx.types[name].arity == 1 &&
        cx.types.admits_equality(cx.types.apply(hidden, {&cx.builtins.real, 1}), 0)) {
      cx.types[sealed.back()].equality = Equality::Always;
    }
    if (cx.mode.makes_code) cx.shared.core_types.seal(sealed.back(), hidden);
  }
  realisation.reset();
  for (std::size_t i = 0; i < sealed.size(); ++i)
    realisation.bind(signature.flexible[i], {sealed[i]});
  for (std::size_t i = 0; i < sealed.size(); ++i)
    realisation.copy_contents(signature.flexible[i], sealed[i]);
}

// Rules 52 and 53.
EnvId elab_strexp(RuleContext& cx, const syntax::str::Ascription& ascription) {
  const EnvId structure = elab_strexp(cx, ascription.inner);
  const Signature signature = elab_signature(cx, ascription.signature);
  const MatchSite site{
      cx.tree.signatures[ascription.signature].span, cx.tree.structures[ascription.inner].span,
      ascription.is_opaque ? MatchSite::Kind::Opaque : MatchSite::Kind::Transparent};
  Realisation realisation(cx.shared, Realisation::Exceptions::Keep);
  EnvId cut = match_signature(cx.shared, cx.scope, structure, signature, site, realisation);
  const auto* named = std::get_if<Name>(&cx.tree.signatures[ascription.signature].node);
  if (!cx.mode.is_library && cut != structure) cx.envs.structures[cut].unconstrained = structure;
  if (cx.mode.is_library && named != nullptr)
    cut = cx.shared.additions.mark(cut, structure, named->symbol);
  if (ascription.is_opaque) seal(cx, signature, realisation);
  return realisation.apply(cut);
}

// Rule 55.
EnvId elab_strexp(RuleContext& cx, const syntax::str::Let& let) {
  const Mark mark = cx.scope.mark();
  elab_decs(cx, let.decs);
  cx.deferred.end_core_run();
  const EnvId body = elab_strexp(cx, let.body);
  cx.scope.pop_to(mark);
  return body;
}

}  // namespace

// Rules 57 and 61.
void elab_dec(RuleContext& cx, const syntax::dec::Structure& dec) {
  cx.deferred.end_core_run();
  bind_together(cx, dec.bindings, [&](const syntax::StructureBind& binding) {
    cx.code.name_module(binding.name.symbol, cx.tree.structures[binding.body].span);
    return named_structure(cx, binding.name, elab_strexp(cx, binding.body));
  });
}

EnvId elab_strexp(RuleContext& cx, syntax::StrExpId id) {
  return std::visit([&](const auto& node) { return elab_strexp(cx, node); },
                    cx.tree.structures[id].node);
}

EnvId named_structure(RuleContext& cx, const Name& name, EnvId env) {
  const bool wants_place = cx.shared.observer != nullptr || cx.finds_unused ||
                           (cx.shared.bases.has_top_level() && !cx.mode.is_library);
  if (!wants_place || env == cx.builtins.unknown_env) return env;
  // A stand-in is filled in where it is, so it cannot be copied before that.
  if (cx.mode.is_library && cx.envs.structures[env].size() == 0) return env;
  cx.shared.bases.force(env);
  return EnvId{cx.envs.redeclare(make_entry(name.symbol, env), name.span.begin)};
}

EnvId lookup_structure(RuleContext& cx, const Name& name) {
  if (cx.scope.basis() == Bases::kWholeLibrary && !name.is_long() &&
      !cx.scope.binds_itself(make_key(name.symbol, Space::Structure))) {
    const EnvId stand_in = cx.shared.bases.defer(name.symbol);
    if (stand_in != kNone<EnvId>) return stand_in;
  }
  const auto env = lookup<EnvId>(cx, name);
  return env == kNone<EnvId> ? cx.builtins.unknown_env : env;
}

}  // namespace simile::elab
