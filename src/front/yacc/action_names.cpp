#include "front/yacc/action_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "front/syntax/lexer.h"
#include "support/parse_number.h"

namespace simile::yacc {
namespace {

// `number` is the digits after the symbol's name, if there are any.
std::string explain_absence(const Grammar& grammar, const Rule& rule, SymbolNumber symbol,
                            std::string_view number) {
  const std::string name = quote(grammar.name_of(symbol));
  const auto count = static_cast<std::size_t>(std::ranges::count(rule.right, symbol));
  if (count == 0) return "the right side of this rule has no " + name;
  const std::size_t wanted =
      number.empty() ? 1 : parse_number<std::size_t>(number).value_or(SIZE_MAX);
  if (number.starts_with('0'))
    return fmt::format("the first {} is `{}1`", name, grammar.name_of(symbol));
  if (wanted <= count) return name + " has no value, since it is declared without `of`";
  static constexpr std::array kCounts = {"one", "two", "three", "four"};
  return fmt::format("this rule has only {} {}{}",
                     count <= kCounts.size() ? kCounts[count - 1] : std::to_string(count), name,
                     count == 1 ? "" : "s");
}

// Whether `word`, which the cursor has just passed, stands where only a value could.
bool stands_for_value(std::string_view word, spec::Cursor after,
                      const std::set<std::string_view>& names) {
  if (word == "end") return !names.contains("let");
  after.skip_blanks();
  const auto next_is_in = [&](std::string_view set) { return set.find(after.peek()) != set.npos; };
  if (word != "op") return next_is_in(")]},;:@^");
  if (next_is_in("!%&$#+-/:<=>?@\\~`^|*")) return false;
  return !after.accept("div") && !after.accept("mod") && !after.accept("o") &&
         !after.accept("before");
}

void check_action(const GrammarSymbol& symbol, Text action, Diagnostics& diagnostics) {
  const std::string_view word = symbol.name.text;
  const std::set<std::string_view> names = spec::names_in(action);
  spec::Cursor cursor(action.text, action.span.begin);
  for (; !cursor.at_end(); cursor.skip_blanks()) {
    const std::uint32_t begin = cursor.position();
    cursor.skip_lexeme();
    const Text lexeme = cursor.since(begin);
    if (lexeme.text != word || !stands_for_value(word, cursor, names)) continue;
    return diagnostics.report(
        {.code = Code::BadGrammar,
         .message = quote(word) + " is a reserved word, so it cannot stand for the symbol's value",
         .primary = {lexeme.span},
         .hint = symbol.type.empty() ? "rename the symbol, and give it a type with `of`"
                                     : fmt::format("write `{}1`, or rename the symbol", word)});
  }
}

}  // namespace

// Only these are bound, since the other names may be constructors.
std::vector<Use> find_uses(const Grammar& grammar, const Rule& rule,
                           const std::set<std::string_view>& names) {
  std::vector<Use> uses;
  std::map<SymbolNumber, std::size_t> occurrences;
  for (std::size_t n = 1; n <= rule.right.size(); ++n) {
    const GrammarSymbol& symbol = grammar.symbols[rule.right[n - 1]];
    const std::string_view stem = symbol.name.text;
    const std::string occurrence = std::to_string(++occurrences[rule.right[n - 1]]);
    for (auto name = names.lower_bound(stem); name != names.end() && name->starts_with(stem);
         ++name) {
      std::string_view suffix = name->substr(stem.size());
      if (suffix.starts_with(occurrence)) {
        suffix.remove_prefix(occurrence.size());
      } else if (occurrence != "1") {
        continue;
      }
      if (suffix.empty() && !symbol.type.empty() && !syntax::is_reserved_word(*name)) {
        uses.push_back({*name, Use::Part::Value, n});
      }
      if (suffix == "left") uses.push_back({*name, Use::Part::Left, n});
      if (suffix == "right") uses.push_back({*name, Use::Part::Right, n});
    }
  }
  return uses;
}

std::string why_not_bound(const Grammar& grammar, const Rule& rule, std::string_view name) {
  const auto without = [&](std::string_view suffix) {
    return name.ends_with(suffix) ? name.substr(0, name.size() - suffix.size()) : "";
  };
  // A symbol's own name may end in `left`, `right` or digits, so the longest one wins.
  for (const std::string_view numbered : {name, without("left"), without("right")}) {
    for (std::string_view stem = numbered; !stem.empty(); stem.remove_suffix(1)) {
      if (const auto found = grammar.numbers.find(stem); found != grammar.numbers.end()) {
        return explain_absence(grammar, rule, found->second, numbered.substr(stem.size()));
      }
      if (stem.back() < '0' || stem.back() > '9') break;
    }
  }
  return "";
}

void check_reserved_words(const Grammar& grammar, Diagnostics& diagnostics) {
  for (SymbolNumber number = 0; number < grammar.symbol_count(); ++number) {
    const GrammarSymbol& symbol = grammar.symbols[number];
    if (!syntax::is_reserved_word(symbol.name.text)) continue;
    if (grammar.is_token(number)) {
      diagnostics.report(
          {.code = Code::BadGrammar,
           .message = quote(symbol.name.text) + " is a reserved word, so it cannot name a token",
           .primary = {symbol.name.span},
           .hint = "each token's name becomes that of a function in `Tokens`"});
      continue;
    }
    for (const Rule& rule : grammar.rules) {
      if (std::ranges::count(rule.right, number) != 0)
        check_action(symbol, rule.action, diagnostics);
    }
  }
}

}  // namespace simile::yacc
