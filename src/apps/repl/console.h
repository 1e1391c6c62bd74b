// Splits standard input into whole inputs. At a terminal it adds editing, history and completion.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "apps/repl/line_editor.h"
#include "front/syntax/language.h"

namespace simile::repl {

class Console {
 public:
  Console(const syntax::Language& language, LineEditor::Complete complete);

  struct Input {
    std::string text;
    std::uint32_t first_line;
  };
  // Reads one line that is a command, or all lines up to one that ends a declaration with `;`.
  // Returns nothing once standard input has ended.
  std::optional<Input> read();

  bool is_terminal() const { return editor_ != nullptr; }

 private:
  Line read_line(const char* prompt);
  std::optional<Input> read_input();  // Gives nothing if it is empty or abandoned.

  const syntax::Language& language_;  // An input can change it.
  std::unique_ptr<LineEditor> editor_;
  std::uint32_t lines_read_ = 0;
  bool is_at_end_ = false;
};

// Whether the text starts with `:` and a letter.
bool is_command(std::string_view text);

}  // namespace simile::repl
