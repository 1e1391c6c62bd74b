// A file's expressions, patterns and value declarations, with infix and names resolved.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "apps/simplify/operators.h"
#include "support/span.h"
#include "support/store.h"

namespace simile::simplify {

enum class TermId : std::uint32_t {};

// How tightly a term holds together. It needs parentheses in a slot of a higher level.
using Level = std::uint8_t;
inline constexpr Level kBareSequence = 0;  // As the body of a `let` may be.
inline constexpr Level kOpenMatch = 1;     // It would swallow a `|` that followed.
inline constexpr Level kKeyword = 2;
inline constexpr Level kOrElse = 3;
inline constexpr Level kAndAlso = 4;
inline constexpr Level kTyped = 5;
inline constexpr Level kInfix = 6;  // Plus the precedence.
inline constexpr Level kApplication = 17;
inline constexpr Level kAtom = 18;

// The comments list the parts, which are in the order of the text.
enum class Kind : std::uint8_t {
  Wildcard,
  Literal,
  Name,
  Selector,
  Record,       // the fields; also a tuple
  List,         // the elements
  Paren,        // inner
  Typed,        // inner
  Layered,      // variable, inner
  Apply,        // function, argument
  Infix,        // left, operator, right
  AndAlso,      // left, right
  OrElse,       // left, right
  If,           // condition, then, else
  Case,         // subject, rules
  Fn,           // rules; also the clauses of a `fun`
  Rule,         // patterns, body
  Let,          // declarations, body
  Val,          // a pattern and an expression for each binding
  Fun,          // an Fn for each function
  Declaration,  // Any other declaration, or a whole file: the declarations in it.
  Other,        // Any other form: the terms in it.
};

enum class Role : std::uint8_t {
  Variable,
  Constructor,
  Generative,  // `ref`, or an exception, which its name does not identify.
};

struct Term {
  Kind kind;
  Span span;
  std::vector<TermId> parts{};
  Level level = kAtom;
  Level slot = kOpenMatch;
  bool is_tail = false;      // It is the last part of its parent, so the same text follows both.
  bool is_fixed = false;     // It must stay as it is written: a pattern, an operator or a pun.
  bool is_local = false;     // A declaration that only this file's own uses can see.
  std::string_view label{};  // The label of a field. It is empty in a tuple.

  // These describe a Name. A Selector also has a `name`, and a `fun`'s Fn a `name` and a `binder`.
  std::string_view name{};  // Without qualifiers.
  Role role = Role::Variable;
  Operator standard = Operator::None;  // Which function of the Basis Library it is, if any.
  std::uint32_t binder = 0;            // The position of its declaration.
  bool is_overloaded = false;
  bool is_ambiguous = false;  // Several values share that position, as in a functor's results.
};

}  // namespace simile::simplify
