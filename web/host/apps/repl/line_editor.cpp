// The page edits a line, and keeps the history. This only prompts for it.
#include "apps/repl/line_editor.h"

#include <unistd.h>

#include <cstdio>

namespace simile::repl {

std::size_t terminal_width() { return 80; }

LineEditor::LineEditor(Complete /*complete*/) {}
LineEditor::~LineEditor() = default;
void LineEditor::remember(std::string_view /*input*/) {}

Line LineEditor::read(const char* prompt) {
  std::fputs(prompt, stdout);
  std::fflush(stdout);
  Line line;
  for (char byte = 0; byte != '\n'; line.text += byte) {
    if (::read(STDIN_FILENO, &byte, 1) != 1) return {Line::Kind::End, line.text};
  }
  return line;
}

}  // namespace simile::repl
