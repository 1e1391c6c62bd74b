// An evaluation as it is shown: a row for each step, and one for where it ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "apps/step/subject.h"
#include "support/pretty.h"

namespace simile::step {

// They mark a target's highlights. A term holds no control characters of its own.
inline constexpr char kHighlightOn = '\x01';
inline constexpr char kHighlightOff = '\x02';

struct Phrase {
  std::string text;
  bool is_code = false;
};
using Sentence = std::vector<Phrase>;

struct Row {
  pretty::Document target;
  std::vector<std::size_t> knowledge;  // Indices into Trace::facts.
  std::vector<std::size_t> store;      // Likewise.
  Sentence action;
  std::string output;    // What the step printed.
  std::size_t over = 0;  // The row at which the call that starts here is done; or else the next.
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
  std::vector<pretty::Document> facts;  // Each once, since most last for many rows.
  std::uint64_t steps = 0;
  Ending ending;
  std::string output;
};

std::string_view name_of(Strategy strategy);
// With its code in backquotes.
std::string plain_text(const Sentence& sentence);
// On one line, with the marks of any highlights.
std::string one_line(const pretty::Document& document);
std::string without_marks(std::string text);
// At most so many characters, of which the last may be an ellipsis.
std::string abridged(std::string text, std::size_t length);

}  // namespace simile::step
