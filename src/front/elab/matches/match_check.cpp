#include "front/elab/matches/match_check.h"

#include <algorithm>

#include "front/elab/hints/slips.h"
#include "front/elab/hints/spans.h"
#include "front/elab/hints/suggest.h"
#include "front/elab/matches/coverage.h"
#include "support/words.h"

namespace simile::elab {
namespace {

namespace pat = core::pat;

constexpr std::size_t kMostCasesShown = 3;
constexpr std::size_t kMostCasesRecorded = 200;  // For an editor, which offers to add them.

// How the file's annotations treat one kind of match.
struct MatchPolicy {
  syntax::Report missing;
  syntax::Report redundant;
  bool needs_exceptions;
};

MatchPolicy policy_for(const syntax::Language& language, MatchKind kind) {
  if (kind == MatchKind::Handle) {
    return {language.nonexhaustive_handler, language.redundant_handler,
            language.handler_needs_exceptions};
  }
  if (kind == MatchKind::Bind) {
    return {language.nonexhaustive_bind, language.redundant_bind, language.bind_needs_exceptions};
  }
  return {language.nonexhaustive_match, language.redundant_match, language.match_needs_exceptions};
}

Diagnostic missing_case(const Context& context, const Match& match,
                        std::span<const std::string> missed) {
  missed = missed.first(std::min(missed.size(), kMostCasesShown));
  std::string function;
  if (match.kind == MatchKind::Clauses) {
    const std::string_view name = context.sources.text(match.span);
    if (context.infix_names.contains(context.symbols.intern(name))) function = "op ";
    function.append(name) += ' ';
  }
  std::vector<std::string> examples;
  examples.reserve(missed.size());
  for (const std::string& example : missed) examples.push_back(function + example);
  return {.code = Code::MissingCase,
          .message = match.kind == MatchKind::Bind      ? "this pattern does not match every value"
                     : match.kind == MatchKind::Clauses ? "this function does not cover every case"
                                                        : "this match does not cover every case",
          .primary = {match.span, "nothing matches " + one_of(examples)}};
}

// The qualifiers with which the match reaches any of these constructors, with the last dot.
std::string_view qualifiers_of(const syntax::Tree& tree, const Match& match,
                               std::span<const Entry> constructors) {
  for (const MatchRow& row : match.rows) {
    for (const syntax::Token& token : tokens_in(tree, row.span)) {
      if (token.kind != syntax::TokenKind::LongIdentifier ||
          std::ranges::count(constructors, make_key(token.symbol, Space::Value), &Entry::key) == 0)
        continue;
      const std::string_view text = tree.text(token.span);
      return text.substr(0, text.rfind('.') + 1);
    }
  }
  return {};
}

// Puts `meant`, which is one of the `constructors`, in place of a variable of the last row.
std::vector<Fix> respell(Context& context, const syntax::Tree& tree, const Match& match,
                         Symbol variable, std::span<const Entry> constructors,
                         std::string_view meant) {
  const auto tokens = tokens_in(tree, match.rows.back().span);
  const auto written =
      std::find_if(tokens.rbegin(), tokens.rend(), [&](const syntax::Token& token) {
        return token.kind == syntax::TokenKind::Identifier && token.symbol == variable;
      });
  if (written == tokens.rend()) return {};
  std::string text = std::string(qualifiers_of(tree, match, constructors)).append(meant);
  const Key key = make_key(context.symbols.intern(meant), Space::Value);
  const core::ConId con{std::ranges::find(constructors, key, &Entry::key)->id};
  if (context.program.types.constructors[con].argument != kNone<core::TypeId>)
    text = match.kind == MatchKind::Clauses ? '(' + text + " _)" : text + " _";
  return {replace_with(written->span, text)};
}

// A last case such as `Bleu => ...` matches all that is left, so nothing else would warn of it.
void check_spelling(Context& context, const syntax::Tree& tree, const Match& match) {
  const MatchRow& row = match.rows.back();
  const core::Program& program = context.program;
  for (const core::PatId id : row.pats) {
    const auto* bind = std::get_if<pat::Bind>(&program.pats[id].node);
    if (bind == nullptr || bind->inner != kNone<core::PatId>) continue;
    const Symbol variable = program.vars[bind->var].name;
    const std::string_view name = context.symbols.text(variable);
    const Ty type = context.types.resolve(inferred(program.pats[id].type));
    if (is_lower_case(name) || name.size() < 3 || context.types.kind(type) != TyKind::Named)
      continue;
    std::vector<Entry> constructors;
    for (const core::ConId con : context.types.core_name(type).constructors) {
      constructors.push_back(
          {make_key(program.types.constructors[con].name, Space::Value), index_of(con)});
    }
    const Key key = make_key(variable, Space::Value);
    const bool is_out_of_scope = std::ranges::count(constructors, key, &Entry::key) != 0;
    const std::string_view near = closest_name(context, key, constructors);
    if (!is_out_of_scope && near.empty()) continue;
    Hint hint = is_out_of_scope ? "the constructor is not in scope; name its structure too"
                                : "did you mean the constructor " + quote(near) + "?";
    if (!is_out_of_scope || !qualifiers_of(tree, match, constructors).empty())
      hint.fixes =
          respell(context, tree, match, variable, constructors, is_out_of_scope ? name : near);
    context.diagnostics.report(
        {.code = Code::MisspeltConstructor,
         .message = quote(name) + " is a variable here, so it matches anything",
         .primary = {row.span},
         .hint = std::move(hint),
         .severity = Severity::Warning});
  }
}

void check_alternatives(Context& context, const Match& match, const Coverage& coverage,
                        syntax::Report level) {
  std::uint32_t reported_until = 0;
  for (const auto& [pat, span, rule] : match.alternatives) {
    if (!coverage.is_needed[rule] || coverage.taken.contains(pat) || span.begin < reported_until)
      continue;
    reported_until = span.end;
    context.report_as(level, {.code = Code::RedundantCase,
                              .message = "this alternative can never be reached",
                              .primary = {span, "the patterns before it match all that it does"},
                              .is_unnecessary = true});
  }
}

void check_rules(Context& context, const Match& match, const Coverage& coverage,
                 syntax::Report level) {
  for (std::size_t i = 0; i < match.rows.size(); ++i) {
    if (coverage.is_needed[i]) continue;
    Diagnostic diagnostic{.code = Code::RedundantCase,
                          .message = "this case can never be reached",
                          .primary = {match.rows[i].span, "the cases above match all that it does"},
                          .is_unnecessary = true};
    const auto is_variable = [&](const MatchRow& row) {
      return row.pats.size() == 1 &&
             std::holds_alternative<pat::Bind>(context.program.pats[row.pats[0]].node) &&
             is_plainly_irrefutable(context.program, row.pats);
    };
    if (i > 0 && is_variable(match.rows[i - 1])) {
      diagnostic.related.push_back({match.rows[i - 1].span, "this variable matches anything"});
      diagnostic.hint =
          "if it was meant as a constructor, check its spelling and that it is in scope";
    } else if (match.may_swallow) {
      diagnostic.hint = std::string(kSwallowedRuleHint);
    }
    context.report_as(level, std::move(diagnostic));
  }
}

}  // namespace

bool is_plainly_irrefutable(const core::Program& program, std::span<const core::PatId> pats) {
  return std::ranges::all_of(pats, [&](core::PatId id) {
    const auto& node = program.pats[id].node;
    if (const auto* bind = std::get_if<pat::Bind>(&node)) {
      return bind->inner == kNone<core::PatId> ||
             is_plainly_irrefutable(program, {&bind->inner, 1});
    }
    if (const auto* record = std::get_if<pat::Record>(&node)) {
      return std::ranges::all_of(record->fields, [&](const pat::Field& field) {
        return is_plainly_irrefutable(program, {&field.pat, 1});
      });
    }
    return std::holds_alternative<pat::Wildcard>(node);
  });
}

void check_match(Context& context, const syntax::Tree& tree, const Match& match) {
  const MatchPolicy policy = policy_for(tree.language, match.kind);
  const Coverage coverage = find_coverage(context, match, policy.needs_exceptions, kMostCasesShown);
  if (!coverage.missed.empty()) {
    Diagnostic diagnostic = missing_case(context, match, coverage.missed);
    if (match.kind == MatchKind::Clauses) explain_repeated_fun(tree, diagnostic);
    context.report_as(policy.missing, std::move(diagnostic));
    if (context.observer != nullptr) {
      context.observer->missed_cases(
          {match.span, match.rows[0].span.begin, match.rows[0].pats.size(),
           completing_cases(context, match, policy.needs_exceptions, kMostCasesRecorded)});
    }
  }
  if (coverage.is_complete) check_alternatives(context, match, coverage, policy.redundant);
  if (match.rows.size() > 1 && coverage.is_needed.back() &&
      policy.redundant != syntax::Report::Ignore)
    check_spelling(context, tree, match);
  if (coverage.is_complete) check_rules(context, match, coverage, policy.redundant);
}

}  // namespace simile::elab
