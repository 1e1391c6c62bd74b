// A user's mistake, as data that terminals and editors share.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/diagnostic_code.h"
#include "support/span.h"

namespace simile {

// A remark is a warning that nobody asked for. Only an editor wants it, to show discreetly.
enum class Severity : std::uint8_t { Error, Warning, Remark };

struct Label {
  Span span;
  std::string text;
};

// New text for a span. An empty span is a place to insert at.
struct Edit {
  Span span;
  std::string text;
};

// A change that a tool may make for the user. Its edits do not overlap.
struct Fix {
  std::string title;
  std::vector<Edit> edits;
};

Fix replace_with(Span span, std::string_view text);
Fix insert_at(std::uint32_t position, std::string_view text);
Fix wrap(Span span, std::string before, std::string after, std::string title);
inline Fix parenthesise(Span span) { return wrap(span, "(", ")", "Add parentheses"); }

// Advice, with the ways to follow it by machine. The fixes are alternatives, the likeliest first.
struct Hint {
  Hint() = default;
  // NOLINTBEGIN(google-explicit-constructor): most hints are only words.
  Hint(const char* words) : text(words) {}
  Hint(std::string words) : text(std::move(words)) {}
  // NOLINTEND(google-explicit-constructor)
  Hint(std::string words, Fix fix) : text(std::move(words)), fixes{std::move(fix)} {}

  bool empty() const { return text.empty(); }

  std::string text;
  std::vector<Fix> fixes;
};

// Its texts put code in backquotes, and may have several lines.
struct Diagnostic {
  Code code;
  std::string message;
  Label primary;
  std::vector<Label> related;
  std::string note;  // Detail below the source, such as two types side by side.
  Hint hint;
  Severity severity = Severity::Error;
  bool is_unnecessary = false;  // The code at `primary` could go, so an editor fades it.
};

class Diagnostics {
 public:
  // After this many errors, or this many warnings, more of them are counted but not kept. Remarks
  // are all kept.
  static constexpr std::size_t kMaxKept = 100;

  void keep_all() { keeps_all_ = true; }  // For a tool that needs the place of every error.
  void report(Diagnostic diagnostic);
  // Until the next take(), drops each diagnostic that marks a place in one of these spans.
  void silence(std::span<const Span> spans);
  // Hands over what was reported since the last call. It does not reset the counts.
  std::vector<Diagnostic> take();
  // Sorts the pending diagnostics by position, from the index `first` on.
  void sort_from(std::size_t first);
  // Removes the pending errors, from the index `first` on, that `is_echo` says only follow from
  // another. Returns how many it removed.
  std::size_t retract_errors(std::size_t first,
                             const std::function<bool(const Diagnostic&)>& is_echo);

  const std::vector<Diagnostic>& pending() const { return pending_; }
  std::size_t error_count() const { return errors_; }
  bool has_errors() const { return errors_ != 0; }

 private:
  // Counts the errors or the warnings since the last take().
  struct Tally {
    std::size_t kept = 0;
    std::size_t dropped = 0;
  };

  bool is_silenced(const Label& label) const;

  std::map<std::uint32_t, std::uint32_t> silenced_;  // The beginning of each span, by its end.
  std::vector<Diagnostic> pending_;
  bool keeps_all_ = false;
  std::size_t errors_ = 0;
  Tally new_errors_;
  Tally new_warnings_;
};

// Puts the text in backquotes, and cuts it short if it is very long.
std::string quote(std::string_view text);

}  // namespace simile
