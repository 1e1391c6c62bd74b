// Expressions, patterns and declarations as they are shown.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "apps/step/names.h"

namespace simile::step {

struct Term {
  enum class Kind : std::uint8_t {
    Text,
    Name,
    Apply,  // function, argument
    Tuple,
    Record,
    Field,       // `text` = part
    Subpattern,  // Likewise, but `x = x` is just `x`.
    List,
    Vector,
    Array,
    Sequence,
    AndAlso,
    OrElse,
    Alternatives,
    Layered,   // variable, pattern
    Fn,        // rules
    Case,      // subject, rules
    Handle,    // body, rules
    Rule,      // pattern, body
    If,        // conditions and branches in turn, then the last branch
    While,     // condition, body
    Raise,     // exception
    Let,       // declarations, body
    Keyword,   // `text` part
    Equation,  // left = right
    Clauses,   // equations
    Holds,     // cell, contents
    Awaits,    // a call of the library, and the user's code that it waits for
    Abridged,  // a part whose surroundings are left out
  };
  Kind kind = Kind::Text;
  bool is_highlighted = false;
  bool repeats_rest = false;  // The parts after the first only wait, as they did in the last row.
  NameId name = kNone<NameId>;
  std::string text;
  std::vector<Term> parts;

  bool is_ellipsis() const { return kind == Kind::Text && text == "…"; }

  static Term of_text(std::string text) { return {.text = std::move(text)}; }
  static Term of_name(NameId name) { return {.kind = Kind::Name, .name = name}; }
  static Term ellipsis() { return of_text("…"); }
  static Term of(Kind kind, std::vector<Term> parts) {
    return {.kind = kind, .parts = std::move(parts)};
  }
  static Term of(Kind kind, Term part, std::string text = "") {
    Term term{.kind = kind, .text = std::move(text)};
    term.parts.push_back(std::move(part));
    return term;
  }
  static Term of(Kind kind, Term first, Term second) {
    Term term = of(kind, std::move(first));
    term.parts.push_back(std::move(second));
    return term;
  }
};

}  // namespace simile::step
