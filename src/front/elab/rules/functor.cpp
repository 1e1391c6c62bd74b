// Functors (Definition rules 54, 85 and 86).
//
// A functor's body is checked once, against its parameter's signature. An application that makes
// code elaborates the body again with the argument in place; any other only realises the result.
#include <fmt/format.h>

#include <vector>

#include "front/elab/rules/dec.h"
#include "front/elab/rules/signature.h"
#include "front/elab/rules/structure.h"
#include "front/elab/signatures/signature_match.h"
#include "support/limit_error.h"

namespace simile::elab {
namespace {

// Functors that each apply the last twice make a program exponentially larger than its text.
constexpr std::size_t kMaxFunctorTokens = 10'000'000;

// The basis in which a functor is declared, cut down to the names that occur in its tokens.
BasisId closure_for(RuleContext& cx, Items<syntax::Token> tokens) {
  if (cx.scope.is_empty()) return cx.scope.basis();
  std::vector<Entry> entries = cx.scope.own_markers();
  std::vector<bool> seen(cx.shared.symbols.size());
  const auto add = [&](Symbol symbol) {
    if (seen[index_of(symbol)]) return;
    seen[index_of(symbol)] = true;
    for (std::uint32_t space = 0; space < kSpaces; ++space) {
      const Key key = make_key(symbol, static_cast<Space>(space));
      if (cx.scope.binds_itself(key)) entries.push_back({key, cx.scope.find(key)});
    }
  };
  add(symbol_of(cx.builtins.gap));
  for (const syntax::Token& token : tokens) {
    if (token.kind == syntax::TokenKind::LongIdentifier) {
      const std::string_view name = cx.tree.text(token.span);
      add(cx.shared.symbols.intern(name.substr(0, name.find('.'))));
    } else if (token.symbol != kNone<Symbol>) {
      add(token.symbol);
    }
  }
  return cx.scope.basis_with(entries);
}

// `cx` is the body's own context.
EnvId elab_body(RuleContext& cx, const syntax::FunctorBind& binding, EnvId argument) {
  cx.shared.functor_tokens += binding.tokens.size();
  if (cx.shared.functor_tokens > kMaxFunctorTokens) {
    throw LimitError(binding.name.span,
                     fmt::format("the program's functor applications expand to more than {} tokens",
                                 kMaxFunctorTokens));
  }
  if (binding.parameter.symbol == kNone<Symbol>) {
    cx.scope.open(argument);
  } else {
    bind_once(
        cx, binding.parameter,
        make_entry(binding.parameter.symbol, named_structure(cx, binding.parameter, argument)),
        {cx.scope.mark()});
  }
  cx.recorder.scope_after(cx.tree.signatures[binding.signature].span);
  cx.code.name_module(binding.name.symbol, cx.tree.structures[binding.body].span);
  const EnvId result = elab_strexp(cx, binding.body);
  cx.deferred.resolve_all();
  return result;
}

// Rule 86.
FunctorId elab_functor(RuleContext& cx, const syntax::FunctorBind& binding) {
  Functor functor{cx.tree_owner, &binding, closure_for(cx, binding.tokens),
                  elab_new_signature(cx, binding.signature)};
  functor.declared_at = binding.name.span.begin;
  if (!cx.mode.is_library || cx.shared.checks_library) {
    RuleContext body(cx.shared, functor.tree, functor.closure,
                     {.makes_code = false, .warns = cx.mode.warns, .is_library = false});
    functor.result = elab_body(body, binding, functor.parameter.env);
    functor.generated.assign(body.type_names.generated().begin(),
                             body.type_names.generated().end());
  }
  cx.envs.functors.push_back(std::move(functor));
  return id_at<FunctorId>(cx.envs.functors.size() - 1);
}

// `made` are the names that an application has made for those that the functor generates, and
// `realisation` maps the functor's parameter and those names to what they now are.
//
// The Definition gives each the equality that it had when the body was checked. MLton gives a
// datatype more if the argument allows. Both kinds of application decide it here, so that they
// agree.
void settle_equality(RuleContext& cx, const Functor& functor, std::span<const TyNameId> made,
                     Realisation& realisation) {
  std::vector<TyNameId> datatypes;
  for (std::size_t i = 0; i < made.size(); ++i) {
    const TypeName& checked = cx.types[functor.generated[i]];
    if (checked.equality != Equality::Never) continue;
    TypeName& name = cx.types[made[i]];
    name.equality = Equality::Never;
    name.is_abstype = checked.is_abstype;
    name.had_equality = checked.had_equality;
    name.contents = {};
    if (!cx.tree.language.functor_equality || checked.contents.empty()) continue;
    realisation.copy_contents(functor.generated[i], made[i]);
    datatypes.push_back(made[i]);
  }
  cx.types.maximise_equality(datatypes, 0);
}

// An application that needs no code only realises the result that the functor was found to have.
EnvId realise_result(RuleContext& cx, const Functor& functor, Realisation& realisation) {
  std::vector<TyNameId> made;
  for (const TyNameId name : functor.generated) {
    made.push_back(cx.type_names.make_like(name, false));
    realisation.bind(name, {made.back()});
  }
  const EnvId result = realisation.apply(functor.result);
  settle_equality(cx, functor, made, realisation);
  return result;
}

EnvId elab_body_again(RuleContext& cx, const Functor& functor, EnvId argument,
                      Realisation& realisation) {
  std::vector<TypeFn> argument_types;
  for (const TyNameId name : functor.parameter.flexible)
    argument_types.push_back(realisation.apply(TypeFn{name}));
  realisation.reset();  // No name may be realised while the body loads library files.

  Mode mode = cx.mode;
  mode.warns = false;
  RuleContext body(cx.shared, functor.tree, functor.closure, mode);
  const EnvId result = elab_body(body, *functor.binding, argument);
  body.code.move_to(cx.code);
  cx.type_names.add_generated(body.type_names);

  // The same text makes its names in the same order, unless it was not checked or has now failed.
  const std::span<const TyNameId> made = body.type_names.generated();
  if (made.size() != functor.generated.size()) return result;
  for (std::size_t i = 0; i < argument_types.size(); ++i)
    realisation.bind(functor.parameter.flexible[i], argument_types[i]);
  for (std::size_t i = 0; i < made.size(); ++i) realisation.bind(functor.generated[i], {made[i]});
  settle_equality(cx, functor, made, realisation);
  return result;
}

}  // namespace

// Rule 85.
void elab_dec(RuleContext& cx, const syntax::dec::Functor& dec) {
  cx.deferred.end_core_run();
  bind_together(cx, dec.bindings,
                [&](const syntax::FunctorBind& binding) { return elab_functor(cx, binding); });
}

// Rule 54.
EnvId elab_strexp(RuleContext& cx, const syntax::str::Apply& apply) {
  const EnvId argument = elab_strexp(cx, apply.argument);
  const auto id = lookup<FunctorId>(cx, apply.functor);
  if (id == kNone<FunctorId>) return cx.builtins.unknown_env;
  const Functor& functor = cx.envs.functors[index_of(id)];
  const bool is_checked = functor.result != kNone<EnvId>;
  const std::size_t errors_before = cx.shared.diagnostics.error_count();
  const bool only_realises = is_checked && (!cx.mode.makes_code || cx.shared.has_errors());
  Realisation realisation(
      cx.shared, only_realises ? Realisation::Exceptions::Renew : Realisation::Exceptions::Keep);
  const MatchSite site{apply.functor.span, cx.tree.structures[apply.argument].span,
                       MatchSite::Kind::Argument};
  const EnvId cut =
      match_signature(cx.shared, cx.scope, argument, functor.parameter, site, realisation);
  const bool matched = cx.shared.diagnostics.error_count() == errors_before &&
                       cx.shared.doubtful.empty();  // Damaged text makes a mismatch silent.
  if (only_realises || (is_checked && !matched)) return realise_result(cx, functor, realisation);
  if (!matched) return cx.builtins.unknown_env;
  return elab_body_again(cx, functor, realisation.apply(cut), realisation);
}

}  // namespace simile::elab
