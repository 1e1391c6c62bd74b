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
  if (file.name.ends_with(".cm") || file.name.ends_with(".mlb")) {
    return Diagnostic{.code = Code::Syntax,
                      .message = "this is a project file, not Standard ML",
                      .primary = {{file.base, file.base}},
                      .hint = "name it on the command line of `simile run`, `check` or `build`"};
  }
  if (file.name.ends_with(".c")) {
    return Diagnostic{.code = Code::Syntax,
                      .message = "this is C, not Standard ML",
                      .primary = {{file.base, file.base}},
                      .hint = "put `--link` before its name"};
  }
  if (file.text.starts_with("\177ELF") || file.text.starts_with("!<arch>\n")) {
    return Diagnostic{.code = Code::Syntax,
                      .message = "this is machine code, not Standard ML",
                      .primary = {{file.base, file.base}},
                      .hint = "a built program runs by itself, and a library goes after `--link`"};
  }
  const bool is_lexer = file.name.ends_with(".lex") || file.name.ends_with(".l");
  const bool is_grammar = file.name.ends_with(".grm") || file.name.ends_with(".y");
  if ((!is_lexer && !is_grammar) || file.text.find("%%") == std::string_view::npos)
    return std::nullopt;
  return Diagnostic{
      .code = Code::Syntax,
      .message = fmt::format(
          "this is a {}, not Standard ML: run `simile {}` on it, or list it in a .cm file",
          is_lexer ? "lexer's specification" : "grammar", is_lexer ? "lex" : "yacc"),
      .primary = {{file.base, file.base}}};
}

}  // namespace simile::syntax
