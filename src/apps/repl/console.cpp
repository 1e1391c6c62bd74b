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
    const auto is_any_of = [&](auto... kinds) { return ((kind == kinds) || ...); };
    if (is_any_of(LeftParen, LeftBracket, HashBracket, LeftBrace, Let, Local, Struct, Sig, Abstype))
      ++depth_;
    if (is_any_of(RightParen, RightBracket, RightBrace, End)) is_hopeless_ |= --depth_ < 0;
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
  if (lines_read_++ == 0 && line.text.starts_with("\xEF\xBB\xBF")) line.text.erase(0, 3);
  return line;
}

std::optional<Console::Input> Console::read() {
  while (!is_at_end_) {
    Input input{"", lines_read_ + 1};
    Progress progress(language_);
    do {
      const Line line = read_line(input.text.empty() ? "- " : "= ");
      if (line.kind == Line::Kind::Interrupted) break;
      is_at_end_ = line.kind == Line::Kind::End;
      if (input.text.empty() && is_command(line.text)) return Input{line.text, input.first_line};
      input.text += line.text;
      progress.add_line(line.text);
      if (progress.is_complete() || (is_at_end_ && !progress.is_blank())) return input;
    } while (!progress.is_blank());
  }
  return std::nullopt;
}

}  // namespace simile::repl
