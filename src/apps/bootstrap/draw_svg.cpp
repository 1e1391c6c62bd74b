// Tombstone diagrams as SVG. The figures stand one under another, each above its captions.
#include <fmt/format.h>

#include <algorithm>

#include "apps/bootstrap/figure.h"

namespace simile::bootstrap {
namespace {

constexpr int kMaxColumns = 11;

// These sizes are in pixels.
constexpr int kCellHeight = 44;
constexpr int kNarrowestCell = 64;
constexpr int kLetterWidth = 9;  // Enough for most names in most fonts.
constexpr int kCaptionLetterWidth = 7;
constexpr int kCaptionHeight = 19;
constexpr int kMargin = 20;
constexpr int kBadgeRadius = 9;

constexpr std::string_view kStyle = R"(<style>
path, circle { stroke: #1f2933; stroke-width: 1.3; stroke-linejoin: round }
text { font: 14px Helvetica, Arial, sans-serif; fill: #1f2933; text-anchor: middle }
.source { fill: #fffdf5 }
.binary { fill: #f8dcc0 }
.built { fill: #d6e8f7 }
.machine { fill: #d9dde2 }
.arrow { fill: none }
.name { font-weight: bold }
.stage { font-size: 11px; font-style: italic }
.step { fill: #1f2933 }
.number { font-size: 11px; font-weight: bold; fill: #fff }
.caption { font-size: 13px; text-anchor: start }
</style>
)";

std::string escaped(std::string_view text) {
  std::string xml;
  for (const char letter : text) {
    switch (letter) {
      case '&': xml += "&amp;"; break;
      case '<': xml += "&lt;"; break;
      case '>': xml += "&gt;"; break;
      default: xml += letter;
    }
  }
  return xml;
}

int cell_width_for(const Figure& figure) {
  std::size_t letters = 0;
  for (const Stone& stone : figure.stones) {
    for (const auto* label : {&stone.language, &stone.name, &stone.accepts, &stone.target}) {
      letters = std::max(letters, display_width(*label));
    }
  }
  return std::max(kNarrowestCell, (static_cast<int>(letters) * kLetterWidth + 17) / 2 * 2);
}

std::string_view class_of(Origin origin) {
  switch (origin) {
    case Origin::Binary: return "binary";
    case Origin::Built: return "built";
    case Origin::Source: break;
  }
  return "source";
}

class Sheet {
 public:
  void add(const Figure& figure) {
    cell_width_ = cell_width_for(figure);
    for (const Stone& stone : figure.stones) draw(stone);
    for (const Stone& stone : figure.stones) draw_badge(stone);
    width_ = std::max(width_, figure.columns * cell_width_);
    top_ += figure.rows * kCellHeight - kCellHeight / 2;  // A machine's point is half a cell.
    for (const std::string& caption : figure.captions) {
      top_ += kCaptionHeight;
      text(kMargin, top_, caption, "caption");
      width_ = std::max(width_, static_cast<int>(display_width(caption)) * kCaptionLetterWidth);
    }
    top_ += 2 * kMargin;
  }

  std::string document() const {
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
        "viewBox=\"0 0 {0} {1}\" role=\"img\">\n<title>Tombstone diagram</title>\n{2}"
        "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{3}</svg>\n",
        width_ + 2 * kMargin, top_, kStyle, body_);
  }

 private:
  // The top left corner of a cell.
  int x_of(Cell cell) const { return kMargin + cell.column * cell_width_; }
  int y_of(Cell cell) const { return top_ + cell.row * kCellHeight; }

  // `y` is the middle of the line.
  void text(int x, int y, const std::string& text, std::string_view style = "language") {
    if (text.empty()) return;
    body_ += fmt::format("<text class=\"{}\" x=\"{}\" y=\"{}\" dy=\"0.35em\">{}</text>\n", style, x,
                         y, escaped(text));
  }

  void label(Cell cell, int down, const std::string& label, std::string_view style = "language") {
    text(x_of(cell) + cell_width_ / 2, y_of(cell) + kCellHeight / 2 + down, label, style);
  }

  void path(std::string_view style, int x, int y, const std::string& moves) {
    body_ += fmt::format("<path class=\"{}\" d=\"M{} {}{}\"/>\n", style, x, y, moves);
  }

  // The outline starts at the bottom left corner of the foot, and goes clockwise.
  std::string outline_of(Shape shape) const {
    const int w = cell_width_;
    constexpr int kH = kCellHeight;
    switch (shape) {
      case Shape::Program:
        return fmt::format("v-{0}a{1} {2} 0 0 1 {3} 0v{0}z", 2 * kH - 28, w / 2, 28, w);
      case Shape::Interpreter: return fmt::format("v-{0}h{1}v{0}z", 2 * kH, w);
      case Shape::Compiler: return fmt::format("v-{0}h-{1}v-{0}h{2}v{0}h-{1}v{0}z", kH, w, 3 * w);
      case Shape::Machine: break;
    }
    return fmt::format("m0 -{0}h{1}v{2}l-{3} {4}l-{3} -{4}z", kH, w, kH - 10, w / 2, kH / 2 + 6);
  }

  void draw(const Stone& stone) {
    const Cell head = stone.foot + Cell{0, -1};
    path(stone.shape == Shape::Machine ? "machine" : class_of(stone.origin), x_of(stone.foot),
         y_of(stone.foot) + kCellHeight, outline_of(stone.shape));
    label(stone.foot, 0, stone.language);
    label(stone.foot, -kCellHeight / 2 + 2, stone.stage, "stage");
    if (stone.shape == Shape::Program) label(head, 8, stone.name, "name");
    if (stone.shape == Shape::Interpreter) {
      label(head, 0, stone.accepts);
      label(head, kCellHeight / 2, stone.name, "name");
    }
    if (stone.shape == Shape::Compiler) {
      label(head + Cell{-1, 0}, 0, stone.accepts);
      label(head, -8, stone.name, "name");
      label(head + Cell{1, 0}, 0, stone.target);
      path("arrow", x_of(head) + 8, y_of(head) + kCellHeight / 2 + 7,
           fmt::format("h{}m-6 -4l6 4l-6 4", cell_width_ - 16));
    }
  }

  // The step's number goes where its program stands on the interpreter or the machine.
  void draw_badge(const Stone& stone) {
    if (stone.step_number == 0) return;
    const int x = x_of(stone.foot) + cell_width_;
    const int y = y_of(stone.foot) + kCellHeight;
    body_ +=
        fmt::format("<circle class=\"step\" cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", x, y, kBadgeRadius);
    text(x, y, std::to_string(stone.step_number), "number");
  }

  std::string body_;
  int width_ = 0;
  int top_ = kMargin;  // Where the next figure starts.
  int cell_width_ = 0;
};

}  // namespace

std::string draw_svg(const Recipe& recipe, const Plan& plan, const std::vector<Route>& routes) {
  Sheet sheet;
  for (const Figure& figure : lay_out(recipe, plan, routes, kMaxColumns)) sheet.add(figure);
  return sheet.document();
}

}  // namespace simile::bootstrap
