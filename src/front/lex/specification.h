// A .lex file, as data.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "front/spec/cursor.h"
#include "support/store.h"

namespace simile::lex {

using spec::Text;
using ByteSet = std::bitset<256>;

enum class RegexId : std::uint32_t {};

// A named expression is shared by its uses, so these form a graph without cycles.
struct Regex {
  enum class Kind : std::uint8_t { Bytes, Sequence, Choice, Repeat };
  static constexpr std::uint32_t kUnbounded = UINT32_MAX;

  Kind kind;
  std::vector<RegexId> parts{};
  ByteSet bytes{};
  std::uint32_t least = 0;  // The bounds of a Repeat.
  std::uint32_t most = 0;
  std::uint32_t depth = 0;
};

struct Rule {
  std::vector<std::uint32_t> start_states;  // If there are none, it applies in all.
  bool needs_line_start = false;
  RegexId regex{};
  Span pattern;
  Text action;
};

struct Specification {
  Text declarations;
  std::vector<std::string_view> start_states{"INITIAL"};
  Store<RegexId, Regex> regexes;
  std::vector<Rule> rules;
  Span rules_mark;  // The second `%%`.

  // What the directives give. Each text is empty if its directive is absent.
  Text header;
  Text structure;
  Text argument;
  Text position_structure;
  bool takes_position = false;

  // Whether any action uses `REJECT`, or `yylineno`.
  bool rejects = false;
  bool counts_lines = false;
};

// A name that the user's declarations must bind, and what to say if they do not.
struct Required {
  std::string_view name;
  std::string_view hint;
};

inline constexpr Required kResultType = {
    "lexresult", "before the first `%%`, define `type lexresult = ...`, the type of the actions"};
Required end_function(const Specification& specification);

// Throws spec::Malformed.
Specification read_specification(const SourceFile& file, Diagnostics& diagnostics);

}  // namespace simile::lex
