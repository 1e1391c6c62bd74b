#include "apps/simplify/rewriter.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace simile::simplify {
namespace {

constexpr std::size_t kMaxInlinedTokens = 20;
constexpr std::size_t kMaxCopiedConstant = 24;  // A longer one is clearer under its name.
constexpr std::size_t kMaxShownBytes = 40;

bool contains(Span span, std::uint32_t position) {
  return span.begin <= position && position < span.end;
}

}  // namespace

std::optional<Rewrite> Rewriter::propose(TermId id) {
  const Term& term = draft_[id];
  if (term.kind == Kind::Val || term.kind == Kind::Fun)
    return unused_.contains(id) ? std::optional(drop(term)) : std::nullopt;
  if (term.kind == Kind::Literal || draft_.bare(id) != id) return std::nullopt;
  if (std::optional<Rewrite> folded = fold(id)) return folded;
  if (term.kind == Kind::Name) return replace_alias(term);
  if (term.kind == Kind::Apply || term.kind == Kind::Infix) return inline_call(id);
  if (term.kind == Kind::Case) return resolve_case(term);
  if (term.kind == Kind::If || term.kind == Kind::AndAlso || term.kind == Kind::OrElse)
    return resolve_condition(term);
  if (term.kind == Kind::Let && term.parts.size() == 1)
    return Rewrite{"drop a `let` that declares nothing", term.parts[0]};
  return std::nullopt;
}

std::optional<Rewrite> Rewriter::fold(TermId id) {
  const Term& term = draft_[id];
  const ScalarType type = draft_.scalar_type(id);
  if (type.kind == ScalarType::Kind::None || term.role == Role::Constructor) return std::nullopt;
  const Outcome outcome = evaluator_.evaluate(id);
  const std::optional<std::string> text = spell(outcome.value, type);
  if (!outcome.is_pure || !text || (term.kind == Kind::Name && text->size() > kMaxCopiedConstant))
    return std::nullopt;
  return Rewrite{.explanation = fmt::format("{} is {}", shown(term.span), quote(*text)),
                 .constant = *text};
}

std::optional<Rewrite> Rewriter::replace_alias(const Term& name) {
  const Variable& variable = draft_.variable(name.binder);
  if (variable.pattern == kNone<TermId> || !draft_[variable.declaration].is_local ||
      draft_[variable.pattern].kind != Kind::Name)
    return std::nullopt;
  const Term& original = draft_[variable.value];
  // A short name for a long one is there to be read.
  if (original.kind != Kind::Name || original.is_ambiguous ||
      draft_.text(original.span) != original.name)
    return std::nullopt;
  return Rewrite{.explanation = fmt::format("{} is {}", shown(name.span), shown(original.span)),
                 .body = variable.value,
                 .is_copy = true};
}

std::optional<Rewrite> Rewriter::resolve_condition(const Term& term) {
  const auto known = [&](TermId id) {
    const Outcome outcome = evaluator_.evaluate(id);
    return outcome.is_pure ? truth_of(outcome.value) : std::nullopt;
  };
  const auto keep = [&](std::size_t part, TermId condition) {
    return Rewrite{fmt::format("the condition {} is always {}", shown(draft_[condition].span),
                               *known(condition)),
                   term.parts[part]};
  };
  const std::optional<bool> first = known(term.parts[0]);
  if (term.kind == Kind::If)
    return first ? std::optional(keep(*first ? 1 : 2, term.parts[0])) : std::nullopt;
  const bool neutral = term.kind == Kind::AndAlso;
  if (first == neutral) return keep(1, term.parts[0]);
  if (known(term.parts[1]) == neutral) return keep(0, term.parts[1]);
  return std::nullopt;
}

std::optional<Rewrite> Rewriter::resolve_case(const Term& term) {
  const Value subject = evaluator_.evaluate(term.parts[0]).value;
  if (subject == nullptr) return std::nullopt;
  const auto rule = evaluator_.choose(std::span(term.parts).subspan(1), {&subject, 1});
  if (!rule) return std::nullopt;
  const std::vector<TermId>& parts = draft_[*rule].parts;
  Rewrite rewrite{fmt::format("{} always matches {}", shown(draft_[term.parts[0]].span),
                              shown(draft_[parts[0]].span)),
                  parts[1]};
  bind(parts[0], term.parts[0], rewrite);
  substitute(rewrite);
  return rewrite;
}

std::optional<Rewrite> Rewriter::inline_call(TermId id) {
  const Call call = evaluator_.call_at(id);
  const TermId function = evaluator_.function_of(call);
  if (function == kNone<TermId>) return std::nullopt;
  std::vector<Value> values;
  for (const TermId argument : call.arguments)
    values.push_back(evaluator_.evaluate_argument(id, argument).value);
  const std::optional<TermId> rule = evaluator_.choose(draft_[function].parts, values);
  if (!rule) return std::nullopt;
  const std::vector<TermId>& parts = draft_[*rule].parts;
  const Term& callee = draft_[call.callee];
  Rewrite rewrite{"apply a `fn`", parts.back()};
  if (callee.kind == Kind::Name) {
    const Term& dec = draft_[draft_.variable(callee.binder).declaration];
    if (!may_grow_ || callee.is_ambiguous ||
        draft_.tokens_in(draft_[rewrite.body].span) > kMaxInlinedTokens ||
        binds_any(dec, [&](std::uint32_t binder) { return uses_in(binder, dec.span) != 0; }) ||
        !is_movable(*rule) || draft_.is_sealed_off(callee))
      return std::nullopt;
    // Outside its structure, the names around it are unlikely to be in scope.
    const bool is_qualified = draft_.text(callee.span).find('.') != std::string_view::npos;
    if (is_qualified && !is_self_contained(*rule, draft_[*rule].span)) return std::nullopt;
    rewrite.explanation = "inline " + quote(callee.name);
    rewrite.is_copy = true;
  }
  if (const Term& infix = draft_[id]; infix.kind == Kind::Infix) {
    const Term& pair = draft_[draft_.bare(parts[0])];
    if (pair.parts.size() != 2 || pair.kind != Kind::Record || !draft_[pair.parts[0]].label.empty())
      return std::nullopt;
    bind(pair.parts[0], infix.parts[0], rewrite);
    bind(pair.parts[1], infix.parts[2], rewrite);
  } else {
    for (std::size_t i = 0; i < values.size(); ++i) bind(parts[i], call.arguments[i], rewrite);
  }
  substitute(rewrite);
  return rewrite;
}

Rewrite Rewriter::drop(const Term& dec) const {
  const Term& first = draft_[dec.parts[0]];
  return {"drop the unused " + (dec.kind == Kind::Fun ? quote(first.name) : shown(first.span))};
}

void Rewriter::find_unused(const std::function<bool(TermId)>& may_drop) {
  unused_.clear();
  unused_uses_.clear();
  find_unused_in(draft_.root(), 0, may_drop);
}

// It goes backwards, so that it meets the uses first. `rule` is where the enclosing Rule begins.
void Rewriter::find_unused_in(TermId id, std::uint32_t rule,
                              const std::function<bool(TermId)>& may_drop) {
  const Term& term = draft_[id];
  const bool declares = term.kind == Kind::Val || term.kind == Kind::Fun;
  if (declares && term.is_local && !is_needed(term) && !has_effect(term) && may_drop(id)) {
    unused_.insert(id);
    return discount_uses(id, rule);
  }
  for (auto part = term.parts.rbegin(); part != term.parts.rend(); ++part)
    find_unused_in(*part, term.kind == Kind::Rule ? term.span.begin : rule, may_drop);
}

bool Rewriter::is_needed(const Term& dec) const {
  return binds_any(dec, [&](std::uint32_t binder) {
    const auto unused = unused_uses_.find(binder);
    return uses_in(binder, {dec.span.end, UINT32_MAX}) >
           (unused == unused_uses_.end() ? 0 : unused->second);
  });
}

bool Rewriter::has_effect(const Term& dec) {
  for (std::size_t i = 0; dec.kind == Kind::Val && i < dec.parts.size(); i += 2) {
    const Outcome bound = evaluator_.evaluate(dec.parts[i + 1]);
    if (!bound.is_pure || evaluator_.match(dec.parts[i], bound.value) != Match::Always) return true;
  }
  return false;
}

// A variable from outside the rule still counts as used, since the rule may be inlined as it is.
void Rewriter::discount_uses(TermId id, std::uint32_t rule) {
  const Term& term = draft_[id];
  if (term.kind == Kind::Name && term.binder >= rule) {
    const TermId dec = draft_.variable(term.binder).declaration;
    if (dec != kNone<TermId> && draft_[dec].span.end <= term.span.begin)
      ++unused_uses_[term.binder];
  }
  for (const TermId part : term.parts) discount_uses(part, rule);
}

// The pattern is known to match. Bindings come in the order in which their values are evaluated.
void Rewriter::bind(TermId pattern, TermId value, Rewrite& rewrite) {
  if (!is_used(pattern)) {
    if (!evaluator_.evaluate(value).is_pure) rewrite.bindings.push_back({kNone<TermId>, value});
    return;
  }
  const Term& wanted = draft_[draft_.bare(pattern)];
  const Term& given = draft_[draft_.bare(value)];
  const auto is_same_part = [&](TermId a, TermId b) {
    const bool is_constructor = draft_[a].role == Role::Constructor &&
                                a == wanted.parts[wanted.kind == Kind::Infix ? 1 : 0];
    if (is_constructor && wanted.kind != Kind::Record && wanted.kind != Kind::List)
      return draft_[b].role == Role::Constructor;
    return draft_[a].label == draft_[b].label;
  };
  if (wanted.kind == given.kind && !wanted.parts.empty() && wanted.kind != Kind::Other &&
      std::ranges::equal(wanted.parts, given.parts, is_same_part)) {
    for (std::size_t i = 0; i < wanted.parts.size(); ++i)
      bind(wanted.parts[i], given.parts[i], rewrite);
  } else {
    rewrite.bindings.push_back({wanted.kind == Kind::Name ? draft_.bare(pattern) : pattern, value});
  }
}

// Turns into substitutions the bindings that need no `val`.
void Rewriter::substitute(Rewrite& rewrite) {
  std::vector<Binding> kept;
  bool is_last_effect = true;
  for (auto binding = rewrite.bindings.rbegin(); binding != rewrite.bindings.rend(); ++binding) {
    const Term& value = draft_[draft_.bare(binding->value)];
    const bool is_pure = evaluator_.evaluate(binding->value).is_pure;
    bool fits = false;
    if (binding->pattern != kNone<TermId> && draft_[binding->pattern].kind == Kind::Name) {
      const std::uint32_t binder = draft_[binding->pattern].binder;
      fits = ((value.kind == Kind::Name || value.kind == Kind::Literal) ||
              (draft_.variable(binder).uses.size() == 1 &&
               (is_pure || (is_last_effect && is_evaluated_first(binder, rewrite.body))))) &&
             is_movable(binding->value);
    }
    is_last_effect &= is_pure;
    (fits ? rewrite.substitutions : kept).push_back(*binding);
  }
  rewrite.bindings.assign(kept.rbegin(), kept.rend());
}

// Whether evaluating the term reaches the variable, with no effect before that.
bool Rewriter::is_evaluated_first(std::uint32_t binder, TermId id) {
  const Term& term = draft_[draft_.bare(id)];
  if (term.kind == Kind::Name) return term.binder == binder;
  const auto is_any_of = [&](auto... kinds) { return ((term.kind == kinds) || ...); };
  if (is_any_of(Kind::If, Kind::Case, Kind::AndAlso, Kind::OrElse))
    return is_evaluated_first(binder, term.parts[0]);
  if (!is_any_of(Kind::Apply, Kind::Infix, Kind::Record, Kind::List)) return false;
  for (const TermId part : term.parts) {
    if (is_evaluated_first(binder, part)) return true;
    if (!evaluator_.evaluate(part).is_pure) break;
  }
  return false;
}

bool Rewriter::is_used(TermId pattern) const {
  const Term& term = draft_[pattern];
  if (term.kind == Kind::Name)
    return term.role == Role::Variable && !draft_.variable(term.binder).uses.empty();
  return std::ranges::any_of(term.parts, [&](TermId part) { return is_used(part); });
}

// Whether the positions of its names' declarations would show if one were captured.
bool Rewriter::is_movable(TermId id) const {
  const Term& term = draft_[id];
  return !term.is_ambiguous && term.kind != Kind::Declaration &&
         std::ranges::all_of(term.parts, [&](TermId part) { return is_movable(part); });
}

// Whether each of its names is declared in the span, or by the library.
bool Rewriter::is_self_contained(TermId id, Span span) const {
  const Term& term = draft_[id];
  return (!is_users(term.binder) || contains(span, term.binder)) &&
         std::ranges::all_of(term.parts,
                             [&](TermId part) { return is_self_contained(part, span); });
}

std::size_t Rewriter::uses_in(std::uint32_t binder, Span span) const {
  const std::vector<std::uint32_t>& uses = draft_.variable(binder).uses;
  return std::ranges::lower_bound(uses, span.end) - std::ranges::lower_bound(uses, span.begin);
}

bool Rewriter::binds_any(const Term& dec,
                         const std::function<bool(std::uint32_t binder)>& holds) const {
  if (dec.kind == Kind::Name || dec.kind == Kind::Fn)
    return dec.role == Role::Variable && holds(dec.binder);
  for (std::size_t i = 0; i < dec.parts.size(); i += dec.kind == Kind::Val ? 2 : 1) {
    if (binds_any(draft_[dec.parts[i]], holds)) return true;
  }
  return false;
}

// On one line, and cut short.
std::string Rewriter::shown(Span span) const {
  std::string text;
  for (const char c : draft_.text(span)) {
    const bool is_space = std::isspace(static_cast<unsigned char>(c)) != 0;
    if (is_space && text.size() >= kMaxShownBytes) return quote(text + " ...");
    if (!is_space || !text.ends_with(' ')) text += is_space ? ' ' : c;
  }
  return quote(text);
}

}  // namespace simile::simplify
