// What the lexers of .mlb and .cm files share: Standard ML's spaces, comments and strings.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/diagnostic.h"
#include "support/sources.h"

namespace simile::project {

inline constexpr unsigned kMaxNesting = 10'000;  // How deep a project file may nest.

// A name, a path or an annotation, without its quotes and escapes.
struct Text {
  std::string text;
  Span span;
};

// Thrown by the lexers and parsers; it never leaves mlb::parse or cm::parse.
struct SyntaxError {
  Diagnostic diagnostic;
};

class Scanner {
 protected:
  explicit Scanner(const SourceFile& file) : text_(file.text), base_(file.base) {}

  bool at(std::string_view prefix) const { return text_.substr(at_).starts_with(prefix); }
  bool at_end() const { return at_ == text_.size(); }
  Span span_from(std::size_t start) const;
  [[noreturn]] void fail(Code code, std::size_t start, std::string message,
                         std::string hint = "") const;

  void skip_blanks();  // Skips both spaces and comments.
  void skip_comment();
  Text string();

  std::string_view text_;
  std::size_t at_ = 0;
  std::vector<Span> comments_;

 private:
  void skip_spaces();
  void escape(std::string& value);

  std::uint32_t base_;
};

}  // namespace simile::project
