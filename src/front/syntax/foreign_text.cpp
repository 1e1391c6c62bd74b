#include "front/syntax/foreign_text.h"

#include <fmt/format.h>

namespace simile::syntax {
namespace {

// Without a byte-order mark, UTF-16 shows by the zero half of each ASCII character.
bool is_utf16(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return true;
  constexpr std::size_t kSample = 8;
  if (text.size() < kSample) return false;
  for (std::size_t i = 1; i < kSample; ++i) {
    if ((text[i] == '\0') == (text[i - 1] == '\0')) return false;
  }
  return true;
}

}  // namespace

std::optional<Diagnostic> wrong_encoding(const SourceFile& file) {
  if (!is_utf16(file.text)) return std::nullopt;
  return Diagnostic{.code = Code::IllegalCharacter,
                    .message = "this file is in UTF-16; save it as UTF-8",
                    .primary = {{file.base, file.base}}};
}

std::optional<Diagnostic> foreign_text(const SourceFile& file) {
  if (std::optional<Diagnostic> error = wrong_encoding(file)) return error;
  const auto refuse = [&](std::string message, const char* hint = "") {
    return Diagnostic{.code = Code::Syntax,
                      .message = std::move(message),
                      .primary = {{file.base, file.base}},
                      .hint = hint};
  };
  if (file.name.ends_with(".cm") || file.name.ends_with(".mlb")) {
    return refuse("this is a project file, not Standard ML",
                  "name it on the command line of `simile run`, `check` or `build`");
  }
  if (file.name.ends_with(".c"))
    return refuse("this is C, not Standard ML", "put `--link` before its name");
  if (file.text.starts_with("\177ELF") || file.text.starts_with("!<arch>\n")) {
    return refuse("this is machine code, not Standard ML",
                  "a built program runs by itself, and a library goes after `--link`");
  }
  const bool is_lexer = file.name.ends_with(".lex") || file.name.ends_with(".l");
  const bool is_grammar = file.name.ends_with(".grm") || file.name.ends_with(".y");
  if ((!is_lexer && !is_grammar) || file.text.find("%%") == std::string_view::npos)
    return std::nullopt;
  return refuse(
      fmt::format("this is a {}, not Standard ML: run `simile {}` on it, or list it in a .cm file",
                  is_lexer ? "lexer's specification" : "grammar", is_lexer ? "lex" : "yacc"));
}

}  // namespace simile::syntax
