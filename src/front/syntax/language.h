// The dialect that one file is written in.
#pragma once

#include <cstdint>

namespace simile::syntax {

enum class Report : std::uint8_t { Ignore, Warn, Error };

// How much of the text around an overloaded operator or a flexible record may decide its type.
enum class ResolveScope : std::uint8_t { Dec, Default, TopDec, Program };

struct Language {
  // These extensions change the meaning of no valid program, so they are on by default.
  bool or_patterns = true;
  bool vector_expressions = true;
  bool vector_patterns = true;
  bool extended_text = true;        // UTF-8 and \U escapes in strings
  bool sequential_withtype = true;  // A binding may name an earlier one that is otherwise unbound.
  bool signature_withtype = true;
  bool loose_specifications = true;  // `val op + : t` and `type t and u = int`
  bool functor_equality = true;      // A functor's argument can give its datatypes equality.
  bool foreign_calls = true;         // _import, _export, _address and _symbol
  bool command_line_constants = true;

  // The rest of Successor ML is off unless an annotation turns it on.
  bool do_declarations = false;
  bool extended_numbers = false;  // 1_000 and 0b101
  bool line_comments = false;
  bool optional_bars = false;
  bool optional_semicolons = false;
  bool record_punning = false;

  // `where A = B`, `structure A : S = B`, variables named `nil` or `ref`, and functors and
  // signatures in a `local`.
  bool smlnj_dialect = false;
  bool lazy_keyword = false;  // `datatype lazy`, `fun lazy` and `val lazy`
  bool lazy_switch = true;    // `Control.lazysml := true` sets the above for the rest of its file.

  bool primitives = false;  // _prim; only the library has them.

  Report nonexhaustive_match = Report::Warn;
  Report nonexhaustive_bind = Report::Warn;
  Report nonexhaustive_handler = Report::Ignore;
  Report redundant_match = Report::Warn;
  Report redundant_bind = Report::Warn;
  Report redundant_handler = Report::Warn;
  Report non_unit_step = Report::Ignore;          // `e1` in `(e1; e2)` has another type than unit.
  Report redefined_constructor = Report::Ignore;  // `fun` or `val rec` takes a constructor's name.
  bool warns_of_unused = false;
  bool forces_used = false;  // Whatever the file exports counts as used.
  ResolveScope resolve_scope = ResolveScope::Default;

  // Whether a match is nonexhaustive even if all that it misses are other exceptions.
  bool match_needs_exceptions = true;
  bool bind_needs_exceptions = true;
  bool handler_needs_exceptions = false;

  constexpr void forbid_extensions() {
    or_patterns = vector_expressions = vector_patterns = extended_text = sequential_withtype =
        false;
    signature_withtype = foreign_calls = do_declarations = extended_numbers = line_comments = false;
    optional_bars = optional_semicolons = record_punning = loose_specifications = false;
    functor_equality = lazy_keyword = lazy_switch = false;
    command_line_constants = false;
  }

  // SML '97 and nothing else.
  static constexpr Language strict() {
    Language language;
    language.forbid_extensions();
    return language;
  }
};

}  // namespace simile::syntax
