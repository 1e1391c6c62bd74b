#include "front/syntax/slips.h"

#include <algorithm>
#include <array>

namespace simile::syntax {
namespace {

using enum TokenKind;

struct Habit {
  std::string_view word;
  // The token at which the parser fails after this word. A word may have several rows. It is
  // EndOfFile for a comment, which starts its line and may fail anywhere.
  TokenKind trips_on;
  std::string_view hint;
  std::string_view replacement;
};

constexpr std::string_view kComments = "a comment is written `(* like this *)`";
constexpr std::string_view kElseIf = "write `else if`";
constexpr std::string_view kAnonymous = "a function without a name is written `fn x => result`";
constexpr std::string_view kLoops = "there is no `for`; use `app`, `map`, `foldl` or recursion";
constexpr std::array kHabits{
    Habit{"//", EndOfFile, kComments},
    Habit{"/*", EndOfFile, kComments},
    Habit{"--", EndOfFile, kComments},
    Habit{"#", EndOfFile, kComments},
    Habit{"elif", Then, kElseIf, "else if"},
    Habit{"elsif", Then, kElseIf, "else if"},
    Habit{"elseif", Then, kElseIf, "else if"},
    Habit{"match", With, "write `case x of pattern => result`"},
    Habit{"\\", Arrow, kAnonymous},
    Habit{"lambda", DoubleArrow, kAnonymous, "fn"},
    Habit{"function", Bar, kAnonymous},
    Habit{"function", Arrow, kAnonymous},
    Habit{"for", In, kLoops},
    Habit{"for", Do, kLoops},
    Habit{"try", With, "an exception is caught as in `f x handle Fail message => result`"},
    Habit{"switch", DoubleArrow, "write `case x of pattern => result`"},
};

struct Confusion {
  TokenKind wanted;
  TokenKind found;
  const char* hint;
};

constexpr const char* kDefinitions = "`val` and `fun` use `=`; `fn` and `case` use `=>`";
constexpr std::array kConfusions{
    Confusion{Equals, DoubleArrow, kDefinitions},
    Confusion{Equals, Arrow, "`->` is for types; a definition uses `=`"},
    Confusion{Equals, Colon, "a definition uses `=`; `:` gives a type or a signature"},
    Confusion{Colon, Equals, "`:` gives a type or a signature; `=` is for definitions"},
    Confusion{DoubleArrow, Equals, kDefinitions},
    Confusion{DoubleArrow, Arrow, "`->` is for types; a pattern is followed by `=>`"},
    Confusion{Of, With, "write `case x of pattern => result`"},
    Confusion{Then, Do, "write `if condition then a else b`"},
    Confusion{Do, Then, "write `while condition do body`"},
};

Fix removal(const Token* token) {
  return {"Remove " + quote(spelling(token->kind)), {{token->span, ""}}};
}

}  // namespace

std::optional<Diagnostic> foreign_habit_before(const Tree& tree, const Token* unexpected) {
  constexpr std::ptrdiff_t kMostTokens = 100;
  const Token* earliest = unexpected - std::min(unexpected - tree.tokens.data(), kMostTokens);
  for (const Token* token = unexpected; token != earliest;) {
    --token;
    const bool starts_line = tree.starts_line(token->span.begin);
    const auto* habit = std::ranges::find_if(kHabits, [&](const Habit& each) {
      return each.word == tree.text(token->span) &&
             (each.trips_on == EndOfFile ? starts_line : each.trips_on == unexpected->kind);
    });
    const bool is_selector = token->kind == Hash && token->span.end == token[1].span.begin;
    if (habit != kHabits.end() && !is_selector) {
      Hint hint = std::string(habit->hint);
      if (!habit->replacement.empty()) hint.fixes = {replace_with(token->span, habit->replacement)};
      return Diagnostic{.code = Code::Syntax,
                        .message = quote(habit->word) + " is not Standard ML's way to write this",
                        .primary = {token->span},
                        .hint = std::move(hint)};
    }
    if (starts_line) break;
  }
  return std::nullopt;
}

Hint hint_for_token(const Token* unexpected, const Token* previous) {
  const TokenKind kind = unexpected->kind;
  const TokenKind before = previous == nullptr ? EndOfFile : previous->kind;
  if (before == Comma && nesting_change(kind) < 0)
    return {"commas go between elements, and not after the last", removal(previous)};
  if (before == Semicolon && (kind == Bar || kind == And || kind == Handle))
    return {"the `;` before this ends the declaration; take it out", removal(previous)};
  if (kind == Bar)
    return "`|` goes between constructors, clauses or rules; `orelse` joins conditions";
  if (kind == Comma) return "a tuple needs parentheses, as in `f (x, y)`";
  if (kind == Arrow) return "`->` is for types; a pattern is followed by `=>`";
  if (kind == TypeVariable) return "a character is written `#\"a\"`, and a string `\"a\"`";
  return {};
}

Hint hint_for_confusion(TokenKind wanted, const Token* found) {
  for (const Confusion& confusion : kConfusions) {
    if (confusion.wanted == wanted && confusion.found == found->kind)
      return {confusion.hint, replace_with(found->span, spelling(wanted))};
  }
  return {};
}

Hint hint_for_unclosed(const Token* opener, TokenKind wanted, const Token* unexpected,
                       bool at_expression) {
  const TokenKind kind = unexpected->kind;
  const Span place = unexpected->span;
  const bool ends_condition = wanted == Then || wanted == Do || wanted == RightParen;
  if (kind == And && ends_condition)
    return {"to join two conditions, write `andalso`", replace_with(place, "andalso")};
  if (kind == DoubleArrow && ends_condition)
    return {"`=>` belongs to `fn` and `case`; the comparison is `>=`", replace_with(place, ">=")};
  if (wanted == Then && (kind == Else || unexpected[-1].kind == RightBrace))
    return "write `if condition then a else b`";
  if (wanted == Else && kind == Semicolon && unexpected[1].kind == Else)
    return {"no `;` comes before `else`", removal(unexpected)};
  if (wanted == Else && kind == Semicolon)
    return "every `if` has an `else`, and a branch of several steps is written `(a; b)`";
  if (wanted == Else) {
    return {"every `if` has an `else`; `else ()` does nothing",
            insert_at(unexpected[-1].span.end, " else ()")};
  }
  if (wanted == RightBracket && kind == Semicolon)
    return "commas separate the elements of a list, as in `[1, 2, 3]`";
  if (wanted == RightBracket && kind == Bar)
    return "a list is built with `::`, `map` or `List.filter`";
  if (opener->kind == Sig && kind == Equals)
    return "a signature gives only types; the definitions go in a structure";
  if (opener->kind == Let && unexpected == opener + 1 && kind == Rec)
    return {"a recursive function is declared with `fun`", replace_with(place, "fun")};
  const bool holds_declarations = wanted == In || (wanted == End && opener->kind != Let);
  if (!at_expression || !holds_declarations || opener->kind == Sig) return {};
  if (unexpected[-1].kind == Let) {
    const bool has_parameters = unexpected[1].kind != Equals && kind == Identifier;
    return {"a declaration starts with `val` or `fun`, as in `let val x = 1 in x end`",
            insert_at(place.begin, has_parameters ? "fun " : "val ")};
  }
  return {"only declarations can stand here; `val () = ...` runs an expression",
          insert_at(place.begin, "val () = ")};
}

Hint hint_for_stray(const Token* unexpected, bool at_expression) {
  const TokenKind kind = unexpected->kind;
  if (kind == End) {
    return {"nothing is open here; `case`, `if`, `while` and `fun` have no `end`",
            removal(unexpected)};
  }
  if (nesting_change(kind) < 0) return {"nothing is open here", removal(unexpected)};
  if (kind == In) return "`in` belongs to a `let` or a `local`, as in `let val x = 1 in x end`";
  if (kind == Where) return "helpers come first, as in `let fun helper x = ... in result end`";
  if (kind == DoubleArrow) return std::string(kAnonymous);
  if (!at_expression) return {};
  return {"put `;` before an expression at top level, or `val () =`",
          insert_at(unexpected->span.begin, "val () = ")};
}

std::optional<Diagnostic> slip_in_left_side(const Tree& tree, const Token* first,
                                            const Token* unexpected) {
  const auto blame = [&](const Token* token, Hint hint) {
    return Diagnostic{.code = Code::Syntax,
                      .message = "expected `=`, found " + quote(tree.text(token->span)),
                      .primary = {token->span},
                      .hint = std::move(hint)};
  };
  const bool is_function = first[-1].kind == Fun;
  for (const Token* token = first; token != unexpected; ++token) {
    const std::string_view word = tree.text(token->span);
    if (word == "==" || word == ":=" || word == "<-")
      return blame(token, {"a definition uses `=`", replace_with(token->span, "=")});
    if (is_function && token->kind == LeftBrace && token[-1].kind == RightParen &&
        unexpected[-1].kind == RightBrace) {
      return blame(token, "a function's body follows `=`, with no braces");
    }
  }
  if (!is_function || unexpected->kind != Bar) return std::nullopt;
  return blame(unexpected,
               "there are no guards; use `if` in the body, or a clause for each pattern");
}

}  // namespace simile::syntax
