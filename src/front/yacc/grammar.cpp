#include "front/yacc/grammar.h"

#include <fmt/format.h>

#include <functional>

namespace simile::yacc {
namespace {

using Names = std::vector<Text>;

class Reader {
 public:
  Reader(const SourceFile& file, Diagnostics& diagnostics) : in_(file), diagnostics_(diagnostics) {}

  Grammar read() {
    result_.declarations = in_.user_declarations();
    while (!in_.accept("%%")) directive();
    result_.rules_mark = {in_.position() - 2, in_.position()};
    require(!result_.name.empty(), "`%name`, such as `%name Calc`");
    require(!result_.position_type.empty(), "`%pos`, such as `%pos int`");
    require(!tokens_.empty(), "`%term`, which lists the tokens");
    require(!nonterminals_.empty(), "`%nonterm`, which lists the nonterminals");
    number_symbols();
    for (const std::function<void()>& resolve : postponed_) resolve();
    for (const auto& [removed, inserted] : changes_) resolve_change(removed, inserted);
    do {
      rules_of_nonterminal();
      in_.skip_blanks();
    } while (!in_.at_end());
    const SymbolNumber start = start_.empty() ? result_.rules[0].left : nonterminal(start_);
    result_.symbols.push_back({.name = {"%start", result_.rules_mark}});
    add_rule({.left = result_.symbol_count() - 1, .right = {start}, .span = result_.rules_mark});
    return std::move(result_);
  }

 private:
  void require(bool is_present, std::string_view what) const {
    if (!is_present) spec::fail(result_.rules_mark, fmt::format("expected {}, before this", what));
  }

  void directive() {
    const std::uint32_t begin = in_.position();
    if (!in_.accept("%")) in_.expected("a directive or `%%`");
    const std::string_view word = in_.name("a directive").text;
    if (symbol_directive(word) || repair_directive(word) || output_directive(word)) return;
    spec::fail(in_.since(begin).span, "ML-Yacc has no directive " + quote(in_.since(begin).text),
               hint_for_directive(word));
  }

  static std::string hint_for_directive(std::string_view word) {
    if (word == "tokens" || word == "defs" || word == "import")
      return "this is the format of `ml-antlr`, which Simile does not read itself";
    if (word == "token") return "declare all the tokens at once, as in `%term NUM of int | PLUS`";
    return word == "type" ? "give the types in `%nonterm`, as in `%nonterm exp of int | stm`" : "";
  }

  bool symbol_directive(std::string_view word) {
    if (word == "term") {
      declare(tokens_);
    } else if (word == "nonterm") {
      declare(nonterminals_);
    } else if (word == "start") {
      start_ = in_.name("the start symbol");
    } else if (word == "eop") {
      mark(&GrammarSymbol::ends_parse);
    } else if (word == "left") {
      precedence(Associativity::Left);
    } else if (word == "right") {
      precedence(Associativity::Right);
    } else if (word == "nonassoc") {
      precedence(Associativity::None);
    } else {
      return false;
    }
    return true;
  }

  bool repair_directive(std::string_view word) {
    if (word == "keyword") {
      mark(&GrammarSymbol::is_keyword);
    } else if (word == "noshift") {
      mark(&GrammarSymbol::is_unshiftable);
    } else if (word == "prefer") {
      for (const Text& name : names()) change({}, {name});
    } else if (word == "subst") {
      substitutions();
    } else if (word == "change") {
      changes();
    } else if (word == "value") {
      repair_value();
    } else {
      return false;
    }
    return true;
  }

  bool output_directive(std::string_view word) {
    if (word == "name") {
      result_.name = in_.name("the parser's name");
    } else if (word == "header") {
      result_.header = in_.code("the header").inside();
    } else if (word == "token_sig_info") {
      result_.token_specifications = in_.code("specifications").inside();
    } else if (word == "pos") {
      result_.position_type = type();
    } else if (word == "arg") {
      result_.argument = in_.code("a pattern");
      in_.expect(":", "and the argument's type");
      result_.argument_type = type();
    } else if (word == "pure") {
      result_.is_pure = true;
    } else if (word == "verbose") {
      result_.is_verbose = true;
    } else if (word == "nodefault") {
      result_.has_default_reductions = false;
    } else {
      return false;
    }
    return true;
  }

  // A type runs up to the next `|` or directive. The compiler checks what is in it.
  Text type() {
    in_.skip_blanks();
    const std::uint32_t begin = in_.position();
    Text text;
    for (; !in_.at_end() && in_.peek() != '|' && in_.peek() != '%'; in_.skip_blanks()) {
      in_.skip_lexeme();
      text = in_.since(begin);
    }
    if (text.empty()) in_.expected("a type");
    return text;
  }

  Names names() {
    Names list;
    for (Text name = in_.optional_name(); !name.empty(); name = in_.optional_name()) {
      list.push_back(name);
    }
    return list;
  }

  void declare(std::vector<GrammarSymbol>& symbols) {
    do {
      symbols.push_back({.name = in_.name("the name of a symbol")});
      if (in_.accept("of")) symbols.back().type = type();
    } while (in_.accept("|"));
    if (in_.peek() != '%') in_.expected("`|`, `of` or a directive");
  }

  void mark(bool GrammarSymbol::*property) {
    postponed_.emplace_back([this, property, list = names()] {
      for (const SymbolNumber each : tokens(list)) result_.symbols[each].*property = true;
    });
  }

  void precedence(Associativity associativity) {
    postponed_.emplace_back([this, associativity, level = ++levels_, list = names()] {
      for (const Text& name : list) {
        const std::optional<SymbolNumber> number = token(name);
        if (!number) continue;
        GrammarSymbol& symbol = result_.symbols[*number];
        if (symbol.precedence != 0) {
          report(Code::Duplicate, name, "{} already has a precedence, which this replaces",
                 Severity::Warning);
        }
        symbol.precedence = level;
        symbol.associativity = associativity;
      }
    });
  }

  void change(const Names& removed, const Names& inserted) {
    changes_.emplace_back(removed, inserted);
  }

  // This comes after `%value` has taken effect.
  void resolve_change(const Names& removed, const Names& inserted) {
    Change change = {tokens(removed), tokens(inserted)};
    for (std::size_t i = 0; i < change.inserted.size(); ++i) {
      const GrammarSymbol& token = result_.symbols[change.inserted[i]];
      if (token.type.empty() || !token.repair_value.empty()) continue;
      return report(Code::BadGrammar, {token.name.text, inserted[i].span},
                    "no repair can insert {} without a `%value`", Severity::Warning);
    }
    result_.changes.push_back(std::move(change));
  }

  // substitutions ::= (name `for` name (`|` name `for` name)*)?
  void substitutions() {
    in_.skip_blanks();
    if (in_.peek() == '%') return;
    do {
      const Text inserted = in_.name("a token");
      in_.expect("for", "and the token to replace");
      change({in_.name("the token to replace")}, {inserted});
    } while (in_.accept("|"));
  }

  // changes ::= name* `->` name* (`|` name* `->` name*)*
  void changes() {
    do {
      const Names removed = names();
      in_.expect("->", "and the tokens to insert");
      change(removed, names());
    } while (in_.accept("|"));
  }

  void repair_value() {
    const Text name = in_.name("a token");
    postponed_.emplace_back([this, name, code = in_.code("a value")] {
      const std::optional<SymbolNumber> number = token(name);
      if (!number) return;
      GrammarSymbol& symbol = result_.symbols[*number];
      if (symbol.type.empty()) report(Code::BadGrammar, name, "the token {} carries no value");
      symbol.repair_value = code;
    });
  }

  void number_symbols() {
    result_.token_count = static_cast<std::uint32_t>(tokens_.size());
    result_.symbols = std::move(tokens_);
    result_.symbols.insert(result_.symbols.end(), nonterminals_.begin(), nonterminals_.end());
    for (SymbolNumber symbol = 0; symbol < result_.symbol_count(); ++symbol) {
      const Text& name = result_.symbols[symbol].name;
      if (!result_.numbers.emplace(name.text, symbol).second) {
        report(Code::Duplicate, name, "the symbol {} is declared twice");
      }
    }
  }

  // rules ::= name `:` clause (`|` clause)*
  void rules_of_nonterminal() {
    const SymbolNumber left = nonterminal(in_.name("a rule"));
    refuse("::=", "ML-Yacc has no `::=`", "write `:` in its place");
    in_.expect(":", "after the nonterminal");
    do {
      clause(left);
    } while (in_.accept("|"));
    refuse(";", "ML-Yacc has no `;`", "remove it; a rule ends with its last action");
  }

  // Fails if `word` comes next, as it would in the notation of another parser generator.
  void refuse(std::string_view word, const char* message, const char* hint) {
    if (!in_.accept(word)) return;
    const auto length = static_cast<std::uint32_t>(word.size());
    spec::fail({in_.position() - length, in_.position()}, message, hint);
  }

  // clause ::= name* (`%prec` name)? code
  void clause(SymbolNumber left) {
    Rule rule = {.left = left};
    const Names right = names();
    const bool has_precedence = in_.accept("%prec");
    if (has_precedence) rule.precedence_token = token(in_.name("a token"));
    rule.action = in_.code("an action");
    refuse("%prec", "`%prec` must come before the action",
           "write the symbols, then `%prec` and its token, and then the action");
    for (const Text& name : right) {
      const SymbolNumber symbol = find(name).value_or(0);
      rule.right.push_back(symbol);
      if (!has_precedence && result_.is_token(symbol)) rule.precedence_token = symbol;
    }
    rule.span = right.empty() ? rule.action.span : Span{right[0].span.begin, right.back().span.end};
    add_rule(std::move(rule));
  }

  void add_rule(Rule rule) {
    result_.symbols[rule.left].rules.push_back(static_cast<std::uint32_t>(result_.rules.size()));
    result_.rules.push_back(std::move(rule));
  }

  std::optional<SymbolNumber> find(Text name) {
    const auto found = result_.numbers.find(name.text);
    if (found != result_.numbers.end()) return found->second;
    report(Code::Unbound, name, "{} is declared by neither `%term` nor `%nonterm`");
    return std::nullopt;
  }

  std::optional<SymbolNumber> token(Text name) {
    const std::optional<SymbolNumber> symbol = find(name);
    if (!symbol || result_.is_token(*symbol)) return symbol;
    report(Code::BadGrammar, name, "expected a token, but {} is a nonterminal");
    return std::nullopt;
  }

  Numbers tokens(const Names& list) {
    Numbers numbers;
    for (const Text& name : list) {
      if (const std::optional<SymbolNumber> number = token(name)) numbers.push_back(*number);
    }
    return numbers;
  }

  SymbolNumber nonterminal(Text name) {
    const SymbolNumber symbol = find(name).value_or(result_.token_count);
    if (result_.is_token(symbol)) {
      report(Code::BadGrammar, name, "expected a nonterminal, but {} is a token");
    }
    return symbol;
  }

  void report(Code code, Text name, fmt::format_string<std::string> message,
              Severity severity = Severity::Error) {
    diagnostics_.report({.code = code,
                         .message = fmt::format(message, quote(name.text)),
                         .primary = {name.span},
                         .severity = severity});
  }

  spec::Cursor in_;
  Diagnostics& diagnostics_;
  Grammar result_;
  std::vector<GrammarSymbol> tokens_;
  std::vector<GrammarSymbol> nonterminals_;
  // A directive may name a symbol before it is declared, so it takes effect after all are.
  std::vector<std::function<void()>> postponed_;
  std::vector<std::pair<Names, Names>> changes_;
  std::uint32_t levels_ = 0;
  Text start_;
};

}  // namespace

Grammar read_grammar(const SourceFile& file, Diagnostics& diagnostics) {
  return Reader(file, diagnostics).read();
}

std::string show_rule(const Grammar& grammar, std::uint32_t rule, std::optional<std::size_t> dot) {
  const Numbers& right = grammar.rules[rule].right;
  std::string text(grammar.name_of(grammar.rules[rule].left));
  text += " :";
  for (std::size_t i = 0; i <= right.size(); ++i) {
    if (i == dot) text += " .";
    if (i < right.size()) text.append(" ").append(grammar.name_of(right[i]));
  }
  return text;
}

}  // namespace simile::yacc
