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
  std::vector<Entry> entries;
  std::vector<bool> seen(cx.shared.symbols.size());
  const auto add = [&](Symbol symbol) {
    if (seen[index_of(symbol)]) return;
    seen[index_of(symbol)] = true;
    for (std::uint32_t space = 0; space < kSpaces; ++space) {
      const Key key = make_key(symbol, static_cast<Space>(space));
      if (cx.scope.binds_itself(key)) entries.push_back({key, cx.scope.find(key)});
    }
  };
  if (cx.scope.is_empty()) return cx.scope.basis();
  add(symbol_of(cx.builtins.gap));
  for (const Entry& marker : cx.shared.additions.markers()) add(symbol_of(marker.key));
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
    cx.scope.bind(make_entry(binding.parameter.symbol, argument));
  }
  const EnvId result = elab_strexp(cx, binding.body);
  cx.deferred.resolve_records();
  return result;
}

// Rule 86.
FunctorId elab_functor(RuleContext& cx, const syntax::FunctorBind& binding) {
  Functor functor{cx.tree_owner, &binding, closure_for(cx, binding.tokens),
                  elab_new_signature(cx, binding.signature)};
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

// The argument may give a datatype of the body an equality that the functor's signature denies it.
void withhold_equality(RuleContext& cx, EnvId formal, EnvId actual, Time since) {
  if (formal == actual) return;
  for (const Entry& entry : cx.envs.structures[formal].entries) {
    const Space space = space_of(entry.key);
    if (space != Space::Type && space != Space::Structure) continue;
    const std::uint32_t id = cx.envs.structures[actual].find(entry.key);
    if (id == kUnbound) continue;
    if (space == Space::Structure) {
      withhold_equality(cx, EnvId{entry.id}, EnvId{id}, since);
      continue;
    }
    const TypeFn& promised = cx.envs.types[TyStrId{entry.id}].function;
    const TypeFn& made = cx.envs.types[TyStrId{id}].function;
    if (promised.is_name() && made.is_name() && cx.types[promised.name].time >= since) {
      cx.types[made.name].equality = cx.types[promised.name].equality;
    }
  }
}

}  // namespace

// Rule 85.
void elab_dec(RuleContext& cx, const syntax::dec::Functor& dec) {
  cx.deferred.resolve_overloading();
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
  EnvId cut = match_signature(cx.shared, cx.scope, argument, functor.parameter, site, realisation);
  const bool matched = cx.shared.diagnostics.error_count() == errors_before;
  if (only_realises || (is_checked && !matched)) {
    for (const TyNameId name : functor.generated)
      realisation.bind(name, {cx.type_names.make_like(name, false)});
    return realisation.apply(functor.result);
  }
  if (!matched) return cx.builtins.unknown_env;
  cut = realisation.apply(cut);
  realisation.reset();
  Mode mode = cx.mode;
  mode.warns = false;
  RuleContext body(cx.shared, functor.tree, functor.closure, mode);
  const EnvId result = elab_body(body, *functor.binding, cut);
  body.code.move_to(cx.code);
  cx.type_names.add_generated(body.type_names);
  if (is_checked && !functor.generated.empty())
    withhold_equality(cx, functor.result, result, cx.types[functor.generated[0]].time);
  return result;
}

}  // namespace simile::elab
