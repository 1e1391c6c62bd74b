// Functors (Definition rules 54, 85 and 86).
//
// A functor's body is checked once, against its parameter's signature. An application that makes
// code elaborates the body again with the argument in place; any other only realises the result.
#include <fmt/core.h>

#include "front/elab/checker.h"
#include "front/elab/signature_match.h"
#include "support/limit_error.h"

namespace simile::elab {

// Functors that each apply the last twice make a program exponentially larger than its text.
constexpr std::size_t kMaxFunctorTokens = 10'000'000;

// Rule 85.
void Checker::elab(const syntax::dec::Functor& dec, Span /*span*/) {
  resolve_overloading();
  SmallVector<FunctorId> ids;
  for (const syntax::FunctorBind& binding : dec.bindings) ids.push_back(elab_functor(binding));
  const Mark mark = scope_.mark();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    bind_once(dec.bindings[i].name, make_entry(dec.bindings[i].name.symbol, ids[i]), mark);
  }
}

// Rule 86.
FunctorId Checker::elab_functor(const syntax::FunctorBind& binding) {
  Functor functor{shared_tree_, &binding, capture(binding.tokens),
                  elab_new_signature(binding.signature)};
  if (!mode_.is_library || context_.checks_library) {
    const Mode mode{.makes_code = false,
                    .warns = mode_.warns,
                    .is_library = false,
                    .generated = &functor.generated};
    functor.result = elab_functor_body(functor, functor.parameter.env, mode);
  }
  envs_.functors.push_back(std::move(functor));
  return id_at<FunctorId>(envs_.functors.size() - 1);
}

// The basis around here, as far as these tokens can name it.
BasisId Checker::capture(Items<syntax::Token> tokens) {
  std::vector<Entry> entries;
  std::vector<bool> seen(context_.symbols.size());
  const auto add = [&](Symbol symbol) {
    if (seen[index_of(symbol)]) return;
    seen[index_of(symbol)] = true;
    for (std::uint32_t space = 0; space < kSpaces; ++space) {
      const Mark place = scope_.place_of(make_key(symbol, static_cast<Space>(space)));
      if (place >= floor_) entries.push_back(scope_[place]);
    }
  };
  if (scope_.mark() == floor_) return basis_;
  add(symbol_of(builtins_.gap));
  for (const Entry& marker : context_.additions.markers()) add(symbol_of(marker.key));
  for (const syntax::Token& token : tokens) {
    if (token.kind == syntax::TokenKind::LongIdentifier) {
      const std::string_view name = tree_.text(token.span);
      add(context_.symbols.intern(name.substr(0, name.find('.'))));
    } else if (token.symbol != kNone<Symbol>) {
      add(token.symbol);
    }
  }
  return context_.bases.extend(basis_, context_.bases.add(envs_.add(entries)));
}

EnvId Checker::elab_functor_body(const Functor& functor, EnvId argument, Mode mode) {
  const syntax::FunctorBind& binding = *functor.binding;
  context_.functor_tokens += binding.tokens.size();
  if (context_.functor_tokens > kMaxFunctorTokens) {
    throw LimitError(binding.name.span,
                     fmt::format("the program's functor applications expand to more than {} tokens",
                                 kMaxFunctorTokens));
  }
  Checker body(context_, functor.tree, functor.closure, mode);
  if (binding.parameter.symbol == kNone<Symbol>) {
    body.open(argument);
  } else {
    scope_.bind(make_entry(binding.parameter.symbol, argument));
  }
  const EnvId result = body.elab_strexp(binding.body);
  body.resolve_records();
  code_.insert(code_.end(), body.code_.begin(), body.code_.end());
  return result;
}

// Rule 54.
EnvId Checker::elab_structure(const syntax::str::Apply& apply, Span /*span*/) {
  const EnvId argument = elab_strexp(apply.argument);
  const auto id = lookup<FunctorId>(apply.functor);
  if (id == kNone<FunctorId>) return builtins_.unknown_env;
  const Functor& functor = envs_.functors[index_of(id)];
  const bool is_checked = functor.result != kNone<EnvId>;
  const std::size_t errors_before = context_.diagnostics.error_count();
  const bool only_realises = is_checked && (!mode_.makes_code || context_.has_errors());
  Realisation realisation(
      context_, only_realises ? Realisation::Exceptions::Renew : Realisation::Exceptions::Keep);
  const MatchSite site{apply.functor.span, tree_.structures[apply.argument].span,
                       MatchSite::Kind::Argument};
  EnvId cut = match_signature(context_, *this, argument, functor.parameter, site, realisation);
  const bool matched = context_.diagnostics.error_count() == errors_before;
  if (only_realises || (is_checked && !matched)) {
    for (const TyNameId name : functor.generated)
      realisation.bind(name, {new_type_name_like(name, false)});
    return realisation.apply(functor.result);
  }
  if (!matched) return builtins_.unknown_env;
  cut = realisation.apply(cut);
  realisation.reset();
  Mode mode = mode_;
  mode.warns = false;
  const EnvId result = elab_functor_body(functor, cut, mode);
  if (is_checked && !functor.generated.empty())
    withhold_equality(functor.result, result, types_[functor.generated[0]].time);
  return result;
}

// The argument may give a datatype of the body an equality that the functor's signature denies it.
void Checker::withhold_equality(EnvId formal, EnvId actual, Time since) {
  if (formal == actual) return;
  for (const Entry& entry : envs_.structures[formal].entries) {
    const Space space = space_of(entry.key);
    if (space != Space::Type && space != Space::Structure) continue;
    const std::uint32_t id = envs_.structures[actual].find(entry.key);
    if (id == kUnbound) continue;
    if (space == Space::Structure) {
      withhold_equality(EnvId{entry.id}, EnvId{id}, since);
      continue;
    }
    const TypeFn& promised = envs_.types[TyStrId{entry.id}].function;
    const TypeFn& made = envs_.types[TyStrId{id}].function;
    if (promised.is_name() && made.is_name() && types_[promised.name].time >= since) {
      types_[made.name].equality = types_[promised.name].equality;
    }
  }
}

}  // namespace simile::elab
