#include "apps/repl/console.h"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>

#include "front/syntax/lexer.h"
#include "runtime/control/start.h"

namespace simile::repl {
namespace {

// Follows the brackets of an input, a line at a time.
class Progress {
 public:
  explicit Progress(const syntax::Language& language) : language_(language) {}

  void add_line(const std::string& line) {
    unfinished_ += line;
    Symbols symbols;
    Diagnostics diagnostics;
    const SourceFile file{"", unfinished_, 1};
    const syntax::Tokens lexed = syntax::lex(file, language_, symbols, diagnostics);
    const auto runs_on = [&](const Diagnostic& fault) {
      return fault.code == Code::UnclosedComment ||
             (fault.code == Code::UnclosedString && ends_in_gap());
    };
    if (std::ranges::any_of(diagnostics.pending(), runs_on)) return;
    is_hopeless_ |= lexed.garbled;
    for (const syntax::Token& token : lexed.tokens) add_token(token.kind);
    unfinished_.clear();
  }

  bool is_blank() const { return unfinished_.empty() && !has_tokens_ && !is_hopeless_; }
  bool is_complete() const { return is_hopeless_ || (unfinished_.empty() && has_ended_); }

 private:
  bool ends_in_gap() const { return unfinished_[unfinished_.find_last_not_of(" \t\r\n")] == '\\'; }

  void add_token(syntax::TokenKind kind) {
    using enum syntax::TokenKind;
    if (kind == EndOfFile) return;
    depth_ += syntax::nesting_change(kind);
    is_hopeless_ |= depth_ < 0;
    // A foreign expression has a `;` of its own.
    const bool is_separator = kind == Semicolon && !std::exchange(is_in_foreign_, false);
    is_in_foreign_ |= syntax::spelling(kind).size() > 1 && syntax::spelling(kind)[0] == '_';
    has_ended_ = is_separator && depth_ == 0;
    has_tokens_ = true;
  }

  const syntax::Language& language_;
  std::string unfinished_;  // The lines since the start of a comment or string that is still open.
  int depth_ = 0;
  bool is_in_foreign_ = false;
  bool has_tokens_ = false;
  bool has_ended_ = false;
  bool is_hopeless_ = false;  // It has an error that no further line could mend.
};

// Reads a byte at a time, since what follows the line may be for the program to read.
Line read_plain_line() {
  Line line;
  for (char byte = 0; byte != '\n';) {
    const ssize_t count = ::read(STDIN_FILENO, &byte, 1);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return {Line::Kind::End, line.text};
    line.text += byte;
  }
  return line;
}

}  // namespace

bool is_command(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  return text.size() > 1 && text[0] == ':' &&
         std::isalpha(static_cast<unsigned char>(text[1])) != 0;
}

Console::Console(const syntax::Language& language, LineEditor::Complete complete)
    : language_(language) {
  if (isatty(STDIN_FILENO) != 0) {
    editor_ = std::make_unique<LineEditor>(std::move(complete));
  } else {
    runtime::share_standard_input();
  }
}

Line Console::read_line(const char* prompt) {
  Line line = editor_ ? editor_->read(prompt) : read_plain_line();
  if (lines_read_ == 0) line.text = std::string(without_byte_order_mark(line.text));
  // An input that was recalled from the history may have several lines.
  lines_read_ += std::max<std::uint32_t>(std::ranges::count(line.text, '\n'), 1);
  return line;
}

// Lines that hold only comments stay with the declaration below them, which they may document.
std::optional<Console::Input> Console::read_input() {
  Input input{"", lines_read_ + 1};
  Progress progress(language_);
  while (true) {
    const std::uint32_t number = lines_read_ + 1;
    const Line line = read_line(progress.is_blank() ? "- " : "= ");
    is_at_end_ = line.kind == Line::Kind::End;
    if (progress.is_blank() && is_command(line.text)) {
      if (editor_) editor_->remember(line.text);
      return Input{line.text, number};
    }
    input.text += line.text;
    progress.add_line(line.text);
    if (line.kind == Line::Kind::Whole && !progress.is_complete()) continue;
    if (editor_) editor_->remember(input.text);
    if (line.kind == Line::Kind::Interrupted || progress.is_blank()) return std::nullopt;
    return input;
  }
}

std::optional<Console::Input> Console::read() {
  while (!is_at_end_) {
    if (std::optional<Input> input = read_input()) return input;
  }
  return std::nullopt;
}

}  // namespace simile::repl
