// A user's mistake, as data that terminals and editors share.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/diagnostic_code.h"
#include "support/span.h"

namespace simile {

enum class Severity : std::uint8_t { Error, Warning };

struct Label {
  Span span;
  std::string text;
};

// Its texts put code in backquotes, and may have several lines.
struct Diagnostic {
  Code code;
  std::string message;
  Label primary;
  std::vector<Label> related;
  std::string note;  // Detail below the source, such as two types side by side.
  std::string hint;
  Severity severity = Severity::Error;
};

class Diagnostics {
 public:
  // After this many errors, or this many warnings, more of them are counted but not kept.
  static constexpr std::size_t kMaxKept = 100;

  void report(Diagnostic diagnostic);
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
  std::vector<Diagnostic> pending_;
  std::size_t errors_ = 0;
  std::size_t kept_errors_ = 0;
  std::size_t kept_warnings_ = 0;
};

// Puts the text in backquotes, and cuts it short if it is very long.
std::string quote(std::string_view text);

}  // namespace simile
