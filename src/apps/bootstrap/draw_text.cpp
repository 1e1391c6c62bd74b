// Tombstone diagrams in box-drawing characters. A cell is three lines high, borders included.
#include <fmt/format.h>

#include <algorithm>

#include "apps/bootstrap/figure.h"

namespace simile::bootstrap {
namespace {

constexpr Room kTextRoom = {.max_columns = 9, .allows_neighbours = false};
constexpr int kCellLines = 3;
constexpr int kMinCellCharacters = 8;
constexpr int kGapCharacters = 1;

int width_of(std::string_view text) { return static_cast<int>(display_width(text)); }

std::string repeated(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

std::string centred(const std::string& text, int width) {
  const int spare = width - width_of(text);
  return repeated(" ", spare / 2) + text + repeated(" ", spare - spare / 2);
}

class Page {
 public:
  explicit Page(const Figure& figure)
      : widths_(figure.columns, kMinCellCharacters),
        cells_(static_cast<std::size_t>(figure.rows) * kCellLines, Line(figure.columns)) {
    for (const Stone& stone : figure.stones) make_room_for(stone);
    for (int column = 0; column < figure.columns; ++column) {
      if (figure.is_empty_column(column)) widths_[column] = kGapCharacters;
    }
    for (const Stone& stone : figure.stones) draw(stone);
  }

  std::string text() const {
    std::string text;
    for (const Line& line : cells_) {
      std::string row;
      for (std::size_t i = 0; i < line.size(); ++i) row += centred(line[i], widths_[i]);
      row.erase(row.find_last_not_of(' ') + 1);
      if (!row.empty()) text += row + '\n';
    }
    return text;
  }

 private:
  using Line = std::vector<std::string>;  // One string for each column.

  // Widths are even, so that a machine's point is in the middle. A label has a space at each side.
  void make_room(int column, const std::string& label) {
    widths_[column] = std::max(widths_[column], (width_of(label) + 5) / 2 * 2);
  }

  void make_room_for(const Stone& stone) {
    const int column = stone.foot.column;
    const int arm = stone.shape == Shape::Compiler ? 1 : 0;
    for (const auto* label : {&stone.language, &stone.name, &stone.stage})
      make_room(column, *label);
    make_room(column - arm, stone.accepts);
    make_room(column + arm, stone.target);
  }

  // These two write line `line` of a cell, with `left` and `right` at its ends.
  void label(Cell cell, int line, const char* left, const std::string& text, const char* right) {
    cells_[cell.row * kCellLines + line][cell.column] =
        left + centred(text, widths_[cell.column] - 2) + right;
  }
  void rule(Cell cell, int line, const char* left, const char* right) {
    label(cell, line, left, repeated("─", widths_[cell.column] - 2), right);
  }

  void draw(const Stone& stone) {
    const Cell head = stone.foot + Cell{0, -1};
    switch (stone.shape) {
      case Shape::Machine: return draw_machine(stone);
      case Shape::Compiler: draw_bar(stone, head); break;
      case Shape::Interpreter:
        rule(head, 0, "┌", "┐");
        label(head, 1, "│", stone.accepts, "│");
        label(head, 2, "│", stone.name, "│");
        break;
      case Shape::Program:
        label(head, 0, " ", "╭" + repeated("─", widths_[head.column] - 4) + "╮", " ");
        label(head, 1, "╭", "╯" + repeated(" ", widths_[head.column] - 4) + "╰", "╮");
        label(head, 2, "│", stone.name, "│");
        break;
    }
    label(stone.foot, 0, "│", stone.stage, "│");
    label(stone.foot, 1, "│", stone.language, "│");
    const std::string number = stone.step_number == 0 ? "" : fmt::format("({})", stone.step_number);
    const int length = widths_[stone.foot.column] - 2 - width_of(number);
    label(stone.foot, 2, "└", repeated("─", length - 1) + number + "─", "┘");
  }

  void draw_bar(const Stone& stone, Cell middle) {
    const Cell left = middle + Cell{-1, 0};
    const Cell right = middle + Cell{1, 0};
    rule(left, 0, "┌", "─");
    rule(middle, 0, "─", "─");
    rule(right, 0, "─", "┐");
    label(left, 1, "│", stone.accepts, "→");
    label(middle, 1, " ", stone.name, " ");
    label(right, 1, "→", stone.target, "│");
    rule(left, 2, "└", "─");
    label(middle, 2, "┐", "", "┌");
    rule(right, 2, "─", "┘");
  }

  void draw_machine(const Stone& stone) {
    const std::string slope = repeated("_", (widths_[stone.foot.column] - 4) / 2);
    rule(stone.foot, 0, "┌", "┐");
    label(stone.foot, 1, "│", stone.language, "│");
    label(stone.foot, 2, "╲", slope + "  " + slope, "╱");
    label(stone.foot + Cell{0, 1}, 0, " ", "╲╱", " ");
  }

  std::vector<int> widths_;
  std::vector<Line> cells_;
};

}  // namespace

std::string draw_text(const Recipe& recipe, const Plan& plan, const std::vector<Route>& routes) {
  std::string text;
  for (const Figure& figure : lay_out(recipe, plan, routes, kTextRoom)) {
    for (const std::string& caption : figure.captions) text += caption + '\n';
    text += Page(figure).text() + '\n';
  }
  return text + "Legend: (1) marks the program that step 1 runs.\n" + Page(legend()).text();
}

}  // namespace simile::bootstrap
