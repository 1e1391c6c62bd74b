// Signatures and specifications (Definition rules 62 to 84).
//
// Inside a signature, each mention of another is a copy with new type names. `where` and `sharing`
// realise those names for good, and one pass over the finished signature applies the result.
#include <fmt/core.h>

#include <algorithm>

#include "front/elab/checker.h"
#include "front/elab/merge_copies.h"
#include "front/elab/realisation.h"
#include "front/elab/type_printer.h"

namespace simile::elab {

namespace spec = syntax::spec;

// Rules 66 and 67.
void Checker::elab(const syntax::dec::Signature& dec, Span /*span*/) {
  resolve_overloading();
  SmallVector<SignatureId> ids;
  for (const syntax::SignatureBind& binding : dec.bindings) {
    const Signature signature = elab_signature(binding.body);
    EnvId& origin = envs_.structures[signature.env].origin;
    if (origin == kNone<EnvId>) origin = signature.env;
    ids.push_back(envs_.signatures.add(signature));
  }
  const Mark mark = scope_.mark();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    bind_once(dec.bindings[i].name, make_entry(dec.bindings[i].name.symbol, ids[i]), mark);
  }
}

// Rule 65. Matching needs no copy of a named signature.
Signature Checker::elab_signature(syntax::SigExpId id) {
  const auto* name = std::get_if<Name>(&tree_.signatures[id].node);
  if (name == nullptr) return elab_new_signature(id);
  const auto found = lookup<SignatureId>(*name);
  return found == kNone<SignatureId> ? Signature{builtins_.unknown_env} : envs_.signatures[found];
}

Signature Checker::elab_new_signature(syntax::SigExpId id) {
  const Time start = types_.tick();
  EnvId env = elab_sigexp(id);
  std::vector<TyNameId> names = std::exchange(flexible_, {});
  if (std::erase_if(names, [&](TyNameId name) { return types_[name].realised.has_value(); }) != 0) {
    env = Realisation(context_, Realisation::Exceptions::Keep, start).apply(env);
    env = merge_copies(context_, env, start);
  }
  return {env, envs_.arena.copy(names)};
}

EnvId Checker::elab_sigexp(syntax::SigExpId id) {
  return std::visit([&](const auto& node) { return elab_signature(node); },
                    tree_.signatures[id].node);
}

// Rule 63.
EnvId Checker::elab_signature(const Name& name) {
  const auto id = lookup<SignatureId>(name);
  if (id == kNone<SignatureId>) return builtins_.unknown_env;
  const Signature signature = envs_.signatures[id];
  Realisation renaming(context_, Realisation::Exceptions::Renew);
  for (const TyNameId old : signature.flexible) renaming.bind(old, {new_type_name_like(old, true)});
  return renaming.apply(signature.env);
}

// Rules 62, 76 and 77.
EnvId Checker::elab_signature(const syntax::sig::Body& body) {
  const Mark outer_mark = std::exchange(signature_mark_, scope_.mark());
  const Time outer_start = std::exchange(signature_start_, types_.tick());
  for (const syntax::SpecId id : body.specs) {
    const syntax::Spec& spec = tree_.specs[id];
    std::visit([&](const auto& node) { elab(node, spec.span); }, spec.node);
  }
  signature_start_ = outer_start;
  return close_structure(std::exchange(signature_mark_, outer_mark));
}

EnvId Checker::elab_signature(const syntax::sig::Where& where) {
  const Time start = types_.tick();
  const EnvId env = elab_sigexp(where.base);
  for (const syntax::TypeBind& binding : where.types) elab_where_type(env, binding, start);
  for (const auto& [inner, outer] : where.structures) {
    const EnvId part =
        inner.symbol == kNone<Symbol> ? env : EnvId{lookup_in(env, inner, Space::Structure, 0)};
    const auto whole = lookup<EnvId>(outer);
    if (part != kNone<EnvId> && whole != kNone<EnvId>) {
      elab_where_structure(part, whole, "", outer.span, start);
    }
  }
  return env;
}

// What `where` and `sharing` have made of a type function so far.
TypeFn Checker::current(const TypeFn& function) {
  return types_.realise(types_.new_walk(0), function);
}

bool Checker::is_flexible(const TypeFn& function, Time since) {
  return function.is_name() && types_[function.name].is_specified &&
         types_[function.name].time >= since;
}

// Rule 64.
void Checker::elab_where_type(EnvId env, const syntax::TypeBind& binding, Time start) {
  const TypeFn definition = current(elab_type_function(binding));
  const TyStrId id{lookup_in(env, binding.name, Space::Type, 0)};
  if (id == kNone<TyStrId>) return;
  define_type(id, definition, quoted(binding.name.span) + " with `where type`",
              syntax::join(binding.name.span, tree_.types[binding.type].span), start);
}

// SML/NJ's `where A = B` defines each type of A that is still abstract as that of B.
void Checker::elab_where_structure(EnvId inner, EnvId outer, const std::string& path, Span span,
                                   Time start) {
  if (outer == builtins_.unknown_env) return;
  context_.bases.force(outer);
  for (const Entry& entry : std::span(envs_.structures[inner].entries)) {
    const bool is_type = space_of(entry.key) == Space::Type;
    if (is_type ? !is_flexible(current(envs_.types[TyStrId{entry.id}].function), start)
                : space_of(entry.key) != Space::Structure) {
      continue;
    }
    const std::string name = path + std::string(text(symbol_of(entry.key)));
    const std::uint32_t found = envs_.structures[outer].find(entry.key);
    if (found == kUnbound) {
      report({.code = Code::MissingMember,
              .message = fmt::format("{} has no {} {}", quoted(span), noun_for(space_of(entry.key)),
                                     quote(name)),
              .primary = {span}});
    } else if (is_type) {
      define_type(TyStrId{entry.id}, current(envs_.types[TyStrId{found}].function), quote(name),
                  span, start);
    } else {
      elab_where_structure(EnvId{entry.id}, EnvId{found}, name + ".", span, start);
    }
  }
}

void Checker::define_type(TyStrId id, const TypeFn& definition, const std::string& what, Span span,
                          Time start) {
  const TypeFn target = current(envs_.types[id].function);
  if (types_.is_error(target)) return;
  const auto fail = [&](const std::string& reason) {
    report({.code = Code::BadWhereType,
            .message = fmt::format("cannot define {}: {}", what, reason),
            .primary = {span},
            .related = {{envs_.types[id].declared, "it is specified here"}}});
  };
  const auto shown = [&] { return quote(TypePrinter(context_, this).show(definition)); };
  if (!is_flexible(target, start)) return fail("it already has a definition");
  const TypeName name = types_[target.name];
  if (name.arity != types_.arity(definition)) {
    return fail(fmt::format("it has {} parameter{}", name.arity, name.arity == 1 ? "" : "s"));
  }
  if (name.equality != Equality::Never && !types_.admits_equality(definition)) {
    return fail("it must admit equality, and " + shown() + " does not");
  }
  if (name.is_datatype && !definition.is_name() && !types_.is_error(definition)) {
    return fail("it is a datatype, and " + shown() + " is not");
  }
  if (name.is_datatype && definition.is_name() && types_[definition.name].is_specified) {
    types_[definition.name].is_datatype = true;
  }
  types_[target.name].realised = definition;
}

// Rules 68 and 79.
void Checker::elab(const spec::Val& spec, Span /*span*/) {
  for (const spec::ValDescription& description : spec.descriptions) {
    SmallVector<Ty> parameters;
    for (const Name& name : description.variables) {
      if (find_type_variable(name.symbol) == kNone<Ty>)
        parameters.push_back(bind_type_variable(name.symbol));
    }
    const Scheme scheme{envs_.arena.copy(parameters), elab_type(description.type)};
    type_variables_.clear();
    const Name& name = description.name;
    check_bindable(name, Status::Variable);
    const ValueId id = envs_.values.add({.scheme = scheme, .declared = name.span});
    bind_once(name, make_entry(name.symbol, id), signature_mark_);
  }
}

// Rules 69, 70 and 80. By its derived form, a definition sees those before it.
void Checker::elab(const spec::Type& spec, Span /*span*/) {
  for (const syntax::TypeBind& description : spec.descriptions) {
    const Name& name = description.name;
    TypeFn function;
    if (description.type != kNone<syntax::TyId>) {
      function = elab_type_function(description);
    } else {
      const auto arity =
          static_cast<std::uint32_t>(bind_type_parameters(description.parameters).size());
      type_variables_.clear();
      function.name = new_type_name(
          name.symbol, {.arity = arity,
                        .equality = spec.is_eqtype ? Equality::IfArguments : Equality::Never,
                        .is_specified = true,
                        .declared = name.span});
    }
    bind_once(name, make_entry(name.symbol, envs_.types.add({function, {}, name.span})),
              signature_mark_);
  }
}

// Rules 73 and 83.
void Checker::elab(const spec::Exception& spec, Span /*span*/) {
  for (const auto& [name, argument] : spec.descriptions) {
    check_bindable(name, Status::Exception);
    bind_once(name, make_entry(name.symbol, new_exception(name, argument)), signature_mark_);
  }
}

// Rules 74 and 84.
void Checker::elab(const spec::Structure& spec, Span /*span*/) {
  // In SML/NJ's dialect, each description sees those before it.
  if (tree_.language.smlnj_dialect && spec.descriptions.size() > 1) {
    for (const auto& description : spec.descriptions) elab(spec::Structure{{&description, 1}}, {});
    return;
  }
  SmallVector<EnvId> ids;
  for (const syntax::SignatureBind& description : spec.descriptions)
    ids.push_back(elab_sigexp(description.body));
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const Name& name = spec.descriptions[i].name;
    Env env = envs_.structures[ids[i]];
    env.specified_at = name.span.begin;
    bind_once(name, make_entry(name.symbol, envs_.structures.add(env)), signature_mark_);
  }
}

// Rule 75.
void Checker::elab(const spec::Include& spec, Span /*span*/) {
  for (const syntax::SigExpId id : spec.signatures) {
    const EnvId env = elab_sigexp(id);
    const Name place{.span = tree_.signatures[id].span};
    for (const Entry& entry : envs_.structures[env].entries)
      bind_once(place, entry, signature_mark_);
  }
}

}  // namespace simile::elab
