// Text with optional line breaks, which are chosen to fit a width.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace simile::pretty {

class Document {
 public:
  // Ends a group or an indentation when it goes out of scope.
  class [[nodiscard]] Scope {
   public:
    Scope(Document& document, bool is_group) : document_(document), is_group_(is_group) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { document_.end(is_group_); }

   private:
    Document& document_;
    bool is_group_;
  };

  // Adds a copy of the text, which must hold no newline.
  void text(std::string_view text);
  // Adds text that takes no room on the line, such as a terminal colour or an HTML tag.
  void markup(std::string_view text);
  // Adds text of several lines, such as a comment, whose first line began at `column` in its
  // source. The other lines keep their place relative to it. Every enclosing group is broken.
  void block(std::string_view text, std::size_t column);
  // These add text that appears only if its group is broken, or only if it is flat.
  void if_broken(std::string_view text);
  void if_flat(std::string_view text);

  // A group is flat if it fits on the line, with what follows it up to the next possible break.
  // Otherwise it is broken, and so is each `line` and `cut` that is directly inside it.
  Scope group();
  // Lines that begin inside the scope are indented by `columns`. `indent` counts those from the
  // enclosing indentation, and `align` from the column where the scope starts.
  Scope indent(int columns);
  Scope align(int columns = 0);
  // This is like `indent`, but counts from the start of the current line if that is further right.
  Scope hang(int columns);

  void line();  // A space, or a new line if the group is broken.
  void cut();   // Nothing, or a new line if the group is broken.
  // A space, or a new line if what follows would not fit, up to the group's next break, or if what
  // came since its last break took several lines.
  void fill();
  // A space, unless the group that follows would not fit even when broken, and a new line would
  // give it noticeably more room.
  void hug();
  // Always a new line, so every enclosing group is broken.
  void newline();

  // Chooses the line breaks for this width.
  // No line ends in a space. Indentation stops growing at the width, so the output stays linear.
  std::string render(std::size_t width) const;

 private:
  enum class Op : std::uint8_t {
    Text,
    Block,
    IfBroken,
    IfFlat,
    Line,
    Cut,
    Fill,
    Hug,
    Newline,
    Group,
    EndGroup,
    Indent,
    Align,
    Hang,
    EndIndent,
  };
  struct Command {
    Op op;
    std::int32_t columns = 0;  // A text's width, a block's column or a scope's indentation.
    std::uint32_t length = 0;  // Its text is this long, and follows the previous one in `texts_`.
  };
  class Measurer;
  class Renderer;

  void add_text(Op op, std::string_view text, std::size_t columns);
  Scope begin(Op op, int columns);
  void end(bool is_group);

  std::vector<Command> commands_;
  std::string texts_;
};

// The column that follows the last line of `text`, counting code points and tab stops.
std::size_t end_column(std::string_view text);

}  // namespace simile::pretty
