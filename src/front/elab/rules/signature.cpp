#include "front/elab/rules/signature.h"

#include <vector>

#include "front/elab/rules/dec.h"
#include "front/elab/signatures/merge_copies.h"
#include "front/elab/signatures/realisation.h"

namespace simile::elab {
namespace {

// Rule 63.
EnvId elab_sigexp(RuleContext& cx, const Name& name) {
  const auto id = lookup<SignatureId>(cx, name);
  if (id == kNone<SignatureId>) return cx.builtins.unknown_env;
  const Signature signature = cx.envs.signatures[id];
  Realisation renaming(cx.shared, Realisation::Exceptions::Renew);
  for (const TyNameId old : signature.flexible)
    renaming.bind(old, {cx.type_names.make_like(old, true)});
  return renaming.apply(signature.env);
}

}  // namespace

// Rules 66 and 67.
void elab_dec(RuleContext& cx, const syntax::dec::Signature& dec) {
  cx.deferred.end_core_run();
  bind_together(cx, dec.bindings, [&](const syntax::SignatureBind& binding) {
    Signature signature = elab_signature(cx, binding.body);
    signature.declared_at = binding.name.span.begin;
    EnvId& origin = cx.envs.structures[signature.env].origin;
    if (origin == kNone<EnvId>) origin = signature.env;
    return cx.envs.signatures.add(signature);
  });
}

Signature elab_signature(RuleContext& cx, syntax::SigExpId id) {
  const auto* name = std::get_if<Name>(&cx.tree.signatures[id].node);
  if (name == nullptr) return elab_new_signature(cx, id);
  const auto found = lookup<SignatureId>(cx, *name);
  return found == kNone<SignatureId> ? Signature{cx.builtins.unknown_env}
                                     : cx.envs.signatures[found];
}

Signature elab_new_signature(RuleContext& cx, syntax::SigExpId id) {
  const Time start = cx.types.tick();
  EnvId env = elab_sigexp(cx, id);
  std::vector<TyNameId> names = cx.type_names.take_specified();
  if (std::erase_if(names, [&](TyNameId name) { return cx.types[name].realised.has_value(); }) !=
      0) {
    env = Realisation(cx.shared, Realisation::Exceptions::Keep, start).apply(env);
    env = merge_copies(cx.shared, env, start);
  }
  return {env, cx.envs.arena.copy(names)};
}

EnvId elab_sigexp(RuleContext& cx, syntax::SigExpId id) {
  const syntax::SigExp& signature = cx.tree.signatures[id];
  const EnvId env =
      std::visit([&](const auto& node) { return elab_sigexp(cx, node); }, signature.node);
  cx.recorder.scope_after(signature.span);
  return env;
}

TypeFn realised_so_far(RuleContext& cx, const TypeFn& function) {
  return cx.types.realise(cx.types.new_walk(0), function);
}

bool is_flexible(RuleContext& cx, const TypeFn& function, Time since) {
  return function.is_name() && cx.types[function.name].is_specified &&
         cx.types[function.name].time >= since;
}

}  // namespace simile::elab
