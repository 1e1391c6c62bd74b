// Structures (Definition rules 50 to 53, 55, 57 and 61).
#include "front/elab/checker.h"
#include "front/elab/signature_match.h"

namespace simile::elab {

// Rules 57 and 61.
void Checker::elab(const syntax::dec::Structure& dec, Span /*span*/) {
  resolve_overloading();
  SmallVector<EnvId> ids;
  for (const syntax::StructureBind& binding : dec.bindings)
    ids.push_back(elab_strexp(binding.body));
  const Mark mark = scope_.mark();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    bind_once(dec.bindings[i].name, make_entry(dec.bindings[i].name.symbol, ids[i]), mark);
  }
}

EnvId Checker::elab_strexp(syntax::StrExpId id) {
  const syntax::StrExp& structure = tree_.structures[id];
  return std::visit([&](const auto& node) { return elab_structure(node, structure.span); },
                    structure.node);
}

// Rule 50.
EnvId Checker::elab_structure(const syntax::str::Body& body, Span /*span*/) {
  const Mark mark = scope_.mark();
  ++structure_depth_;
  elab_decs(body.decs);
  --structure_depth_;
  resolve_overloading();
  return close_structure(mark);
}

// Rule 51.
EnvId Checker::elab_structure(const Name& name, Span /*span*/) {
  if (basis_ == Bases::kWholeLibrary && !name.is_long() &&
      scope_.place_of(make_key(name.symbol, Space::Structure)) < floor_) {
    const EnvId stand_in = context_.bases.defer(name.symbol);
    if (stand_in != kNone<EnvId>) return stand_in;
  }
  const auto env = lookup<EnvId>(name);
  return env == kNone<EnvId> ? builtins_.unknown_env : env;
}

// Rules 52 and 53.
EnvId Checker::elab_structure(const syntax::str::Ascription& ascription, Span /*span*/) {
  const EnvId structure = elab_strexp(ascription.inner);
  const Signature signature = elab_signature(ascription.signature);
  const MatchSite site{
      tree_.signatures[ascription.signature].span, tree_.structures[ascription.inner].span,
      ascription.is_opaque ? MatchSite::Kind::Opaque : MatchSite::Kind::Transparent};
  Realisation realisation(context_, Realisation::Exceptions::Keep);
  EnvId cut = match_signature(context_, *this, structure, signature, site, realisation);
  const auto* named = std::get_if<Name>(&tree_.signatures[ascription.signature].node);
  if (!mode_.is_library && cut != structure) envs_.structures[cut].unconstrained = structure;
  if (mode_.is_library && named != nullptr) cut = context_.additions.mark(cut, named->symbol);
  if (!ascription.is_opaque) return realisation.apply(cut);

  SmallVector<TyNameId> sealed;
  for (const TyNameId name : signature.flexible) {
    sealed.push_back(new_type_name_like(name, false));
    const TypeFn hidden = realisation.apply(TypeFn{name});
    // The Basis promises `real Array2.array` equality, which no signature can express.
    if (mode_.is_library && types_[name].equality != Equality::Never && types_[name].arity == 1 &&
        types_.admits_equality(types_.apply(hidden, {&builtins_.real, 1}), 0)) {
      types_[sealed.back()].equality = Equality::Always;
    }
    if (mode_.makes_code) context_.core_types.seal(sealed.back(), hidden);
  }
  realisation.reset();
  for (std::size_t i = 0; i < sealed.size(); ++i)
    realisation.bind(signature.flexible[i], {sealed[i]});
  return realisation.apply(cut);
}

// Rule 55.
EnvId Checker::elab_structure(const syntax::str::Let& let, Span /*span*/) {
  const Mark mark = scope_.mark();
  elab_decs(let.decs);
  resolve_overloading();
  const EnvId body = elab_strexp(let.body);
  scope_.pop_to(mark);
  return body;
}

}  // namespace simile::elab
