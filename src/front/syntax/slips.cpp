#include "front/syntax/slips.h"

#include <algorithm>
#include <array>

namespace simile::syntax {
namespace {

using enum TokenKind;

struct Habit {
  std::string_view word;
  TokenKind trips_on;  // EndOfFile for a comment, which starts its line and may hold anything.
  std::string_view hint;
};

constexpr std::string_view kComments = "a comment is written `(* like this *)`";
constexpr std::string_view kElseIf = "write `else if`";
constexpr std::array kHabits{
    Habit{"//", EndOfFile, kComments},
    Habit{"/*", EndOfFile, kComments},
    Habit{"--", EndOfFile, kComments},
    Habit{"#", EndOfFile, kComments},
    Habit{"elif", Then, kElseIf},
    Habit{"elsif", Then, kElseIf},
    Habit{"elseif", Then, kElseIf},
    Habit{"match", With, "write `case x of pattern => result`"},
    Habit{"\\", Arrow, "a function without a name is written `fn x => result`"},
};

}  // namespace

Label foreign_habit_before(const Tree& tree, const Token* unexpected) {
  constexpr std::ptrdiff_t kMostTokens = 100;
  const Token* earliest = unexpected - std::min(unexpected - tree.tokens.data(), kMostTokens);
  for (const Token* token = unexpected; token != earliest;) {
    --token;
    const bool starts_line = tree.starts_line(token->span.begin);
    const auto* habit = std::ranges::find(kHabits, tree.text(token->span), &Habit::word);
    const bool is_selector = token->kind == Hash && token->span.end == token[1].span.begin;
    if (habit != kHabits.end() && !is_selector &&
        (habit->trips_on == EndOfFile ? starts_line : habit->trips_on == unexpected->kind)) {
      return {token->span, std::string(habit->hint)};
    }
    if (starts_line) break;
  }
  return {};
}

std::string hint_for_token(const Token* unexpected, const Token* previous) {
  if (unexpected->kind == Comma) return "a tuple needs parentheses, as in `f (x, y)`";
  if (unexpected->kind == Arrow) return "`->` is for types; a pattern is followed by `=>`";
  if (unexpected->kind == Bar && previous != nullptr && previous->kind == Semicolon) {
    return "the `;` before this ends the declaration; take it out";
  }
  return "";
}

std::string hint_for_unclosed(const Token* opener, TokenKind wanted, const Token* unexpected,
                              bool at_expression) {
  if (wanted == Else) return "every `if` has an `else`; `else ()` does nothing";
  if (wanted == RightBracket && unexpected->kind == Semicolon) {
    return "commas separate the elements of a list, as in `[1, 2, 3]`";
  }
  if (wanted == Of && unexpected->kind == With) return "write `case x of pattern => result`";
  if (opener->kind == Sig && unexpected->kind == Equals) {
    return "a signature gives only types; the definitions go in a structure";
  }
  const bool holds_declarations = wanted == In || (wanted == End && opener->kind != Let);
  if (!at_expression || !holds_declarations || opener->kind == Sig) return "";
  if (unexpected[-1].kind == Let) {
    return "a declaration starts with `val` or `fun`, as in `let val x = 1 in x end`";
  }
  return "only declarations can stand here; `val () = ...` runs an expression";
}

}  // namespace simile::syntax
