// Standard input as whole inputs. A terminal has editing, history and completion.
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
  // One line that starts with `:` and a letter, or lines up to one that ends a declaration with
  // `;`. There is nothing at the end of the input.
  std::optional<Input> read();

  bool is_terminal() const { return editor_ != nullptr; }

 private:
  Line read_line(const char* prompt);

  syntax::Language language_;
  std::unique_ptr<LineEditor> editor_;
  std::uint32_t lines_read_ = 0;
  bool is_at_end_ = false;
};

bool is_command(std::string_view text);

}  // namespace simile::repl
