// Specifications (Definition rules 68 to 77 and 79 to 84).
#include "front/elab/rules/damage.h"
#include "front/elab/rules/datatype.h"
#include "front/elab/rules/signature.h"
#include "front/elab/rules/type.h"

namespace simile::elab {

namespace spec = syntax::spec;

namespace {

// Rules 68 and 79.
void elab_spec(RuleContext& cx, const spec::Val& spec, Span /*span*/, OpenSignature sig) {
  for (const spec::ValDescription& description : spec.descriptions) {
    SmallVector<Ty> parameters;
    for (const Name& name : description.variables) {
      if (cx.type_scope.find_variable(name.symbol) == kNone<Ty>)
        parameters.push_back(cx.type_scope.bind_variable(name.symbol));
    }
    const Scheme scheme{cx.envs.arena.copy(parameters), elab_type(cx, description.type)};
    cx.type_scope.clear();
    const Name& name = description.name;
    check_bindable(cx, name, Status::Variable);
    const ValueId id = cx.envs.values.add({.scheme = scheme, .declared = name.span});
    bind_once(cx, name, make_entry(name.symbol, id), sig.specs);
  }
}

// Rules 69, 70 and 80. By its derived form, a definition sees those before it.
void elab_spec(RuleContext& cx, const spec::Type& spec, Span /*span*/, OpenSignature sig) {
  for (const syntax::TypeBind& description : spec.descriptions) {
    const Name& name = description.name;
    TypeFn function;
    if (description.type != kNone<syntax::TyId>) {
      function = elab_type_function(cx, description);
    } else {
      const auto arity =
          static_cast<std::uint32_t>(bind_type_parameters(cx, description.parameters).size());
      cx.type_scope.clear();
      function.name = cx.type_names.make(
          name.symbol, {.arity = arity,
                        .equality = spec.is_eqtype ? Equality::IfArguments : Equality::Never,
                        .is_specified = true,
                        .declared = name.span});
    }
    bind_once(cx, name, make_entry(name.symbol, cx.envs.types.add({function, {}, name.span})),
              sig.specs);
  }
}

// Rules 73 and 83.
void elab_spec(RuleContext& cx, const spec::Exception& spec, Span /*span*/, OpenSignature sig) {
  for (const auto& [name, argument] : spec.descriptions) {
    check_bindable(cx, name, Status::Exception);
    bind_once(cx, name, make_entry(name.symbol, new_exception(cx, name, argument)), sig.specs);
  }
}

// Rules 74 and 84.
void elab_spec(RuleContext& cx, const spec::Structure& spec, Span /*span*/, OpenSignature sig) {
  // In SML/NJ's dialect, each description sees those before it.
  if (cx.tree.language.smlnj_dialect && spec.descriptions.size() > 1) {
    for (const auto& description : spec.descriptions)
      elab_spec(cx, spec::Structure{{&description, 1}}, {}, sig);
    return;
  }
  SmallVector<EnvId> ids;
  for (const syntax::SignatureBind& description : spec.descriptions)
    ids.push_back(elab_sigexp(cx, description.body));
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const Name& name = spec.descriptions[i].name;
    Env env = cx.envs.structures[ids[i]];
    env.declared_at = name.span.begin;
    bind_once(cx, name, make_entry(name.symbol, cx.envs.structures.add(env)), sig.specs);
  }
}

// Rule 75.
void elab_spec(RuleContext& cx, const spec::Include& spec, Span /*span*/, OpenSignature sig) {
  for (const syntax::SigExpId id : spec.signatures) {
    const EnvId env = elab_sigexp(cx, id);
    const Name place{.span = cx.tree.signatures[id].span};
    for (const Entry& entry : cx.envs.structures[env].entries())
      bind_once(cx, place, entry, sig.specs);
  }
}

void elab_spec(RuleContext& cx, const syntax::Datatypes& spec, Span /*span*/, OpenSignature sig) {
  elab_datatypes(cx, spec, sig.specs);
}

void elab_spec(RuleContext& cx, const syntax::Replication& spec, Span /*span*/, OpenSignature sig) {
  elab_replication(cx, spec, sig.specs);
}

void elab_spec(RuleContext& cx, const spec::Sharing& spec, Span span, OpenSignature sig) {
  elab_sharing(cx, spec, span, sig);
}

}  // namespace

// Rules 62, 76 and 77.
EnvId elab_sigexp(RuleContext& cx, const syntax::sig::Body& body) {
  const OpenSignature sig{{cx.scope.mark(), /*is_signature=*/true}, cx.types.tick()};
  for (const syntax::SpecId id : body.specs) {
    const syntax::Spec& spec = cx.tree.specs[id];
    const Mark bindings = cx.scope.mark();
    std::visit([&](const auto& node) { elab_spec(cx, node, spec.span, sig); }, spec.node);
    if (cx.tree.has_errors) forget_types(cx, spec.span, bindings);
    cx.recorder.scope_after(spec.span);
  }
  return cx.scope.close_structure(sig.specs.since);
}

}  // namespace simile::elab
