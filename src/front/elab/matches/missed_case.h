// A value that no rule matches, and its spelling as a pattern.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "front/core/types.h"
#include "support/symbol.h"

namespace simile::elab {

// One node of the pattern. A list of them is in prefix order, and what it leaves out is `_`.
struct CaseStep {
  enum class Kind : std::uint8_t { Any, Constant, Constructor, Record, Vector };
  Kind kind = Kind::Any;
  std::size_t arity = 0;
  std::string text;            // The spelling of a Constant or a Constructor.
  std::vector<Symbol> labels;  // The labels of a Record.
  bool needs_op = false;       // The Constructor may be infix.
  bool is_tuple = false;
  bool is_whole = false;  // The labels are all that the record has.
  core::TypeId type{};    // That of a Constructor's value.
};

// Spells `columns` patterns side by side. If there are several, or with `as_arguments`, each gets
// the parentheses that a curried argument needs.
std::string spell_case(std::span<const CaseStep> steps, std::size_t columns, bool as_arguments,
                       const Symbols& symbols);

struct ConstantType {
  core::TyNameKind kind;  // It is Vector for a string.
  unsigned bits;          // For a string, these are the bits of each character.
};

// The constants of a type in the order in which they make good examples, as core::Literal has them.
// `n` must be less than their number.
std::string nth_constant(ConstantType type, std::int64_t n);
// Turns the text of a core::Literal back into source.
std::string spell_constant(ConstantType type, std::string_view text);

}  // namespace simile::elab
