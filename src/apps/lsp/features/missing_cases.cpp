#include <fmt/format.h>

#include <algorithm>
#include <map>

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

// The ways in which a constructor of `type` may be reached, each empty or ending in a dot. Those of
// its siblings in the written cases come first.
std::vector<std::string> qualifiers_to_try(const View& view, Vantage& here,
                                           const WrittenCases& cases, elab::Ty type) {
  std::vector<std::string> all;
  const auto add = [&](std::string_view name) {
    all.emplace_back(name.substr(0, name.rfind('.') + 1));
  };
  for (const Span pattern : cases.patterns) {
    for (const syntax::Token& token :
         view.tokens_before(pattern.end).subspan(view.tokens_before(pattern.begin).size())) {
      if (token.kind == syntax::TokenKind::LongIdentifier) add(view.tree.text(token.span));
    }
  }
  add("");
  add(here.printer().type_name(view.context.types.name_of(type)));
  for (const elab::Entry& entry : here.scope().visible_entries()) {
    if (space_of(entry.key) == elab::Space::Structure && entry.id != elab::kUnbound)
      add(view.text(symbol_of(entry.key)) + '.');
  }
  add("Option.");
  add("General.");
  return all;
}

// Spells the cases that a match misses with the names that are in scope in it.
class CaseSpeller {
 public:
  CaseSpeller(const View& view, Vantage& here, const WrittenCases& cases)
      : view_(view), types_(view.context.types), here_(here), cases_(cases) {}

  // It gives nothing if some constructor cannot be named here.
  std::optional<std::string> spell(const elab::MissedCase& missed) {
    using syntax::TokenKind;
    Diagnostics ignored;
    const std::vector<syntax::Token> tokens =
        syntax::lex({"", missed.text, 1}, view_.tree.language, view_.context.symbols, ignored)
            .tokens;
    std::string text;
    std::size_t copied = 0;
    auto next = missed.constructors.begin();
    for (std::size_t i = 0; i + 1 < tokens.size() && next != missed.constructors.end(); ++i) {
      const bool is_label = tokens[i + 1].kind == TokenKind::Equals;
      if (is_label || tokens[i].symbol != view_.context.symbols.intern(next->first)) continue;
      const std::string name = spell_constructor(tokens[i].symbol, types_.resolve(next++->second));
      if (name.empty()) return std::nullopt;
      // An example has `op` wherever it might be needed, but here the scope is known.
      const bool has_op = i > 0 && tokens[i - 1].kind == TokenKind::Op;
      text += missed.text.substr(copied, tokens[has_op ? i - 1 : i].span.begin - 1 - copied);
      if (text.ends_with('(') && name.starts_with('*')) text += ' ';  // It would open a comment.
      text += name;
      copied = tokens[i].span.end - 1;
    }
    return text + missed.text.substr(copied);
  }

 private:
  std::string spell_constructor(Symbol name, elab::Ty type) {
    if (types_.kind(type) != elab::TyKind::Named) return "";
    const elab::TyNameId datatype = types_.name_of(type);
    std::vector<std::string>& qualifiers = qualifiers_[datatype];
    if (qualifiers.empty()) qualifiers = qualifiers_to_try(view_, here_, cases_, type);
    for (const std::string& path : qualifiers) {
      const std::string whole = path + view_.text(name);
      if (constructs(here_.find(whole, elab::Space::Value), datatype))
        return path.empty() ? here_.nonfix(name) : whole;
    }
    return "";
  }

  bool constructs(elab::Entry entry, elab::TyNameId datatype) {
    if (entry.id == elab::kUnbound) return false;
    const elab::Value& value = view_.context.envs.values[elab::ValueId{entry.id}];
    elab::Ty made = types_.resolve(value.scheme.body);
    if (types_.kind(made) == elab::TyKind::Arrow) made = types_.resolve(types_.operand(made, 1));
    return value.status != elab::Status::Variable && types_.kind(made) == elab::TyKind::Named &&
           types_.name_of(made) == datatype;
  }

  const View& view_;
  elab::TypeGraph& types_;
  Vantage& here_;
  const WrittenCases& cases_;
  std::map<elab::TyNameId, std::vector<std::string>> qualifiers_;
};

// A last case of wildcards stands for all those that cannot be written.
std::vector<std::string> spell_cases(CaseSpeller speller, const model::MissedCases& missed) {
  std::vector<std::string> patterns;
  for (const elab::MissedCase& each : missed.cases) {
    if (std::optional<std::string> text = speller.spell(each)) patterns.push_back(std::move(*text));
  }
  if (patterns.size() == missed.cases.size()) return patterns;
  patterns.emplace_back("_");
  for (std::size_t i = 1; i < missed.columns; ++i) patterns.back() += " _";
  return patterns;
}

// The end of the comments that follow on the same line, or else `position` itself.
std::uint32_t after_trailing_comments(const syntax::Tree& tree, std::uint32_t position) {
  for (const Span comment : tree.comments) {
    if (comment.begin < position) continue;
    if (tree.text({position, comment.begin}).find_first_not_of(" \t") != std::string_view::npos)
      break;
    position = comment.end;
  }
  return position;
}

Fix add_cases(const View& view, const WrittenCases& cases, const model::MissedCases& missed) {
  Vantage here(view, cases.patterns[0].begin);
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
  const std::uint32_t end = after_trailing_comments(view.tree, body.end);
  std::string text = std::string(is_open ? ")" : "").append(view.tree.text({body.end, end}));
  const bool is_function = cases.function != nullptr;
  const std::string head = is_function ? here.nonfix(cases.function->symbol) + ' ' : "";
  for (const std::string& pattern : spell_cases({view, here, cases}, missed)) {
    text += fmt::format("\n{}| {}{} {} {}", margin, head, pattern, is_function ? "=" : "=>",
                        here.unwritten());
  }
  fix.edits.push_back({{body.end, end}, text});
  return fix;
}

}  // namespace

void offer_missing_cases(const View& view, Span range, std::vector<Action>& actions) {
  for (const model::MissedCases& missed : view.file.missed_cases) {
    if (!touches(missed.span, range)) continue;
    const WrittenCases cases = cases_starting_at(view, missed.first_pattern);
    if (!cases.patterns.empty() && !missed.cases.empty())
      actions.push_back({add_cases(view, cases, missed), Code::MissingCase, missed.span});
  }
}

}  // namespace simile::lsp
