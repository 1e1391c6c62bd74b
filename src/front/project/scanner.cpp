#include "front/project/scanner.h"

#include <algorithm>
#include <charconv>

namespace simile::project {

Span Scanner::span_from(std::size_t start) const {
  return {static_cast<std::uint32_t>(base_ + start), static_cast<std::uint32_t>(base_ + at_)};
}

void Scanner::fail(Code code, std::size_t start, std::string message, std::string hint) const {
  throw SyntaxError{{.code = code,
                     .message = std::move(message),
                     .primary = {span_from(start)},
                     .hint = std::move(hint)}};
}

void Scanner::skip_blanks() {
  for (skip_spaces(); at("(*"); skip_spaces()) skip_comment();
}

void Scanner::skip_spaces() {
  at_ = std::min(text_.find_first_not_of(" \t\n\r\f\v", at_), text_.size());
}

void Scanner::skip_comment() {
  const std::size_t start = at_;
  std::size_t depth = 0;
  do {
    if (at_end()) {
      at_ = start + 2;
      fail(Code::UnclosedComment, start, "this comment is never closed");
    }
    const bool opens = at("(*");
    const bool closes = at("*)");
    depth = depth + (opens ? 1 : 0) - (closes ? 1 : 0);
    at_ += opens || closes ? 2 : 1;
  } while (depth > 0);
  comments_.push_back(span_from(start));
}

Text Scanner::string() {
  const std::size_t start = at_++;
  std::string value;
  while (!at("\"")) {
    if (at_end() || at("\n") || at("\r")) {
      fail(Code::UnclosedString, start, "this string is never closed");
    }
    if (at("\\")) {
      escape(value);
    } else {
      value += text_[at_++];
    }
  }
  ++at_;
  return {std::move(value), span_from(start)};
}

// Decodes one escape. Only those of Standard ML that make sense in a path are accepted.
void Scanner::escape(std::string& value) {
  const std::size_t start = at_++;
  skip_spaces();
  if (at_ > start + 1) {
    if (!at("\\")) fail(Code::BadEscape, start, "a gap in a string must end with `\\`");
    ++at_;
    return;
  }
  if (at("\\") || at("\"")) {
    value += text_[at_++];
    return;
  }
  const bool is_hex = at("u");
  const std::size_t count = is_hex ? 4 : 3;
  const std::string_view digits = text_.substr(at_ + (is_hex ? 1 : 0), count);
  unsigned char code = 0;
  const auto parsed = std::from_chars(digits.begin(), digits.end(), code, is_hex ? 16 : 10);
  if (parsed.ptr != digits.data() + count || code == 0) {
    fail(Code::BadEscape, start, "this escape cannot appear in a path or an annotation",
         "a path separates its folders with `/`");
  }
  value += static_cast<char>(code);
  at_ = parsed.ptr - text_.data();
}

}  // namespace simile::project
