// Reads lines from the terminal through libedit, and keeps their history between runs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

struct editline;  // NOLINT(readability-identifier-naming)
struct history;   // NOLINT(readability-identifier-naming)

namespace simile::repl {

struct Line {
  enum class Kind : std::uint8_t { Whole, Interrupted, End };
  Kind kind = Kind::Whole;
  std::string text;  // With its newline, unless the input has ended.
};

class LineEditor {
 public:
  // The names that start with a prefix, sorted.
  using Complete = std::function<std::vector<std::string>(std::string_view prefix)>;

  explicit LineEditor(Complete complete);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  Line read(const char* prompt);
  void remember(std::string_view input);  // Adds it to the history, as one entry.

 private:
  static LineEditor& of(editline* editor);
  unsigned char on_tab();

  Complete complete_;
  editline* editor_;
  struct history* history_;
  std::filesystem::path history_file_;  // Empty if the user has no home.
  const char* prompt_ = "";
};

// Returns the width of standard output in columns, or 80 if it is not a terminal.
std::size_t terminal_width();

}  // namespace simile::repl
