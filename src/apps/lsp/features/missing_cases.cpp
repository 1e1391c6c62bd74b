#include <fmt/format.h>

#include <algorithm>

#include "apps/lsp/features/actions.h"
#include "apps/lsp/features/describe.h"
#include "front/syntax/lexer.h"

namespace simile::lsp {
namespace {

// The rules of a match, or the clauses of a function.
struct WrittenCases {
  std::vector<Span> patterns;
  Span last_body;
  const model::Name* function = nullptr;
};

syntax::Items<syntax::Rule> rules_of(const syntax::Exp& exp) {
  if (const auto* node = std::get_if<syntax::exp::Case>(&exp.node)) return node->rules;
  if (const auto* node = std::get_if<syntax::exp::Fn>(&exp.node)) return node->rules;
  if (const auto* node = std::get_if<syntax::exp::Handle>(&exp.node)) return node->rules;
  return {};
}

// It has no patterns if the match is that of a `val`.
WrittenCases cases_starting_at(const View& view, std::uint32_t position) {
  const syntax::Tree& tree = view.tree;
  WrittenCases cases;
  for (const syntax::Exp& exp : tree.exps) {
    const syntax::Items<syntax::Rule> rules = rules_of(exp);
    if (rules.empty() || tree.pats[rules[0].pat].span.begin != position) continue;
    for (const syntax::Rule& rule : rules) cases.patterns.push_back(tree.pats[rule.pat].span);
    cases.last_body = tree.exps[rules.back().body].span;
    return cases;
  }
  for (const syntax::Dec& dec : tree.decs) {
    const auto* fun = std::get_if<syntax::dec::Fun>(&dec.node);
    for (const syntax::FunBind& function :
         fun == nullptr ? decltype(fun->bindings)() : fun->bindings) {
      if (tree.pats[function.clauses[0].atoms[0]].span.begin != position) continue;
      for (const syntax::Clause& clause : function.clauses) {
        cases.patterns.push_back(syntax::join(tree.pats[clause.atoms.front()].span,
                                              tree.pats[clause.atoms.back()].span));
      }
      cases.last_body = tree.exps[function.clauses.back().body].span;
      cases.function = view.function_name(function);
      return cases;
    }
  }
  return cases;
}

// A missed constructor is reached in the same way as its siblings in the written cases.
std::string spell_constructor(const View& view, const Vantage& here, const WrittenCases& cases,
                              Symbol constructor) {
  const std::string name = view.text(constructor);
  for (const Span pattern : cases.patterns) {
    for (const syntax::Token& token :
         view.tokens_before(pattern.end).subspan(view.tokens_before(pattern.begin).size())) {
      if (token.kind != syntax::TokenKind::LongIdentifier) continue;
      const std::string_view sibling = view.tree.text(token.span);
      std::string qualified = std::string(sibling.substr(0, sibling.rfind('.') + 1)) + name;
      const elab::Entry entry = here.find(qualified, elab::Space::Value);
      if (model::kind_of(view.context.envs, entry) != model::Kind::Variable) return qualified;
    }
  }
  return name == "::" ? name : here.nonfix(constructor);
}

std::string spell_pattern(const View& view, const Vantage& here, const WrittenCases& cases,
                          const std::string& missed) {
  Diagnostics ignored;
  const std::vector<syntax::Token> tokens =
      syntax::lex({"", missed, 1}, view.tree.language, view.context.symbols, ignored).tokens;
  std::string text = missed;
  for (std::size_t i = tokens.size() - 1; i-- > 0;) {
    const bool is_label = tokens[i + 1].kind == syntax::TokenKind::Equals;
    if (tokens[i].kind != syntax::TokenKind::Identifier || is_label) continue;
    // An example has `op` wherever it might be needed, but here the scope is known.
    const bool has_op = i > 0 && tokens[i - 1].kind == syntax::TokenKind::Op;
    const Span span{tokens[has_op ? i - 1 : i].span.begin, tokens[i].span.end};
    text.replace(span.begin - 1, span.end - span.begin,
                 spell_constructor(view, here, cases, tokens[i].symbol));
  }
  return text;
}

Fix add_cases(const View& view, const WrittenCases& cases, const model::MissedCases& missed) {
  const Vantage here(view, cases.patterns[0].begin);
  // The bar goes two columns before the patterns.
  std::string margin = view.margin(cases.patterns.back().begin);
  for (int i = 0; i < 2 && margin.ends_with(' '); ++i) margin.pop_back();
  const Span body = cases.last_body;
  // A match at the end of the last body would take the new cases for its own.
  const bool is_open = std::ranges::any_of(view.tree.exps, [&](const syntax::Exp& exp) {
    return exp.span.end == body.end && exp.span.begin >= body.begin && !rules_of(exp).empty();
  });
  Fix fix{"Add the missing cases"};
  if (is_open) fix.edits.push_back({{body.begin, body.begin}, "("});
  std::string text = is_open ? ")" : "";
  const bool is_function = cases.function != nullptr;
  const std::string head = is_function ? here.nonfix(cases.function->symbol) + ' ' : "";
  for (const std::string& pattern : missed.patterns) {
    text += fmt::format("\n{}| {}{} {} {}", margin, head, spell_pattern(view, here, cases, pattern),
                        is_function ? "=" : "=>", kUnwritten);
  }
  fix.edits.push_back({{body.end, body.end}, text});
  return fix;
}

}  // namespace

void offer_missing_cases(const View& view, Span range, std::vector<Action>& actions) {
  for (const model::MissedCases& missed : view.file.missed_cases) {
    if (!touches(missed.span, range)) continue;
    const WrittenCases cases = cases_starting_at(view, missed.first_pattern);
    if (!cases.patterns.empty())
      actions.push_back({add_cases(view, cases, missed), Code::MissingCase, missed.span});
  }
}

}  // namespace simile::lsp
