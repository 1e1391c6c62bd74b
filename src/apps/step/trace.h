// An evaluation as it is shown: a row for each step, and one for where it ends.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "apps/step/subject.h"
#include "support/pretty.h"

namespace simile::step {

// These mark the highlights in a target's text, which has no control characters of its own.
inline constexpr char kHighlightOn = '\x01';
inline constexpr char kHighlightOff = '\x02';

struct Phrase {
  std::string text;
  bool is_code = false;
};
using Sentence = std::vector<Phrase>;

struct Row {
  pretty::Document target;
  // With Subject::substitutes, the target without the waiting code that the last row has shown.
  std::optional<pretty::Document> short_target;
  // These three are indices into Trace::facts. `knowledge` has all that the target depends on.
  // `used` is part of that: the target's own variables, and the function that the step substitutes.
  std::vector<std::size_t> knowledge;
  std::vector<std::size_t> used;
  std::vector<std::size_t> store;
  Sentence action;
  std::string output;    // What the step printed.
  std::size_t over = 0;  // If a call starts here, the row with its result. Otherwise the next row.
};

struct Ending {
  enum class Kind : std::uint8_t { Value, Exception, Exit, Stopped };
  Kind kind = Kind::Value;
  int status = 0;       // Exit
  std::string message;  // Exit, Stopped
  bool is_at_step_limit = false;
};

struct Trace {
  Strategy strategy;
  std::vector<Row> rows;
  std::vector<pretty::Document> facts;  // Rows share these, since most last for many steps.
  std::uint64_t steps = 0;
  Ending ending;
  std::string output;
};

inline constexpr std::array<std::string_view, 3> kStrategyNames = {"eager", "lazy", "need"};
std::string_view name_of(Strategy strategy);
// The sentence as one string, with its code in backquotes.
std::string plain_text(const Sentence& sentence);
// The document on one line, with the marks of any highlights.
std::string one_line(const pretty::Document& document);
std::string without_marks(std::string text);
// Cuts the text to `length` characters. If it was longer, the last is an ellipsis.
std::string abridged(std::string text, std::size_t length);

// The value, the `raise`, or why there is neither.
std::string result_of(const Trace& trace);
// A sentence that says which strategy finished in the fewest steps.
std::string verdict(std::span<const Trace> traces);

}  // namespace simile::step
