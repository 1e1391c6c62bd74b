// Tombstone diagrams as SVG. The figures stand one under another, each above its captions, and
// the legend comes last. Two stones touch only where they fit together.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "apps/bootstrap/figure.h"
#include "support/markup.h"

namespace simile::bootstrap {
namespace {

constexpr Room kSvgRoom = {.max_columns = 15, .allows_neighbours = true};

// These sizes are in pixels.
constexpr int kCellHeight = 56;
constexpr int kGap = 14;  // Above a compiler, and at the ends of one that is not running.
constexpr int kNarrowestCell = 76;
constexpr int kLetterWidth = 9;  // Enough for most names in most fonts.
constexpr int kCaptionLetterWidth = 7;
constexpr int kCaptionHeight = 19;
constexpr int kMargin = 20;
constexpr int kBadgeRadius = 10;
constexpr int kSwatch = 14;
constexpr double kLegendScale = 0.8;

constexpr std::string_view kStyle = R"(<style>
path, circle { stroke: #1f2933; stroke-width: 1.3; stroke-linejoin: round }
text { font: 14px Helvetica, Arial, sans-serif; fill: #1f2933; text-anchor: middle }
.source { fill: #fffdf5 }
.binary { fill: #f8dcc0 }
.built { fill: #d6e8f7 }
.machine { fill: #d9dde2 }
.arrow { fill: none }
.rule { stroke: #c3c9d1 }
.name { font-weight: bold }
.stage { font-size: 11px; font-style: italic }
.step { fill: #1f2933 }
.number { font-size: 11px; font-weight: bold; fill: #fff }
.caption { font-size: 13px; text-anchor: start }
</style>
)";

int cell_width_for(const Figure& figure) {
  std::size_t letters = 0;
  for (const Stone& stone : figure.stones) {
    for (const auto* label : {&stone.language, &stone.name, &stone.accepts, &stone.target}) {
      letters = std::max(letters, display_width(*label));
    }
  }
  return std::max(kNarrowestCell, (static_cast<int>(letters) * kLetterWidth + kGap + 9) / 2 * 2);
}

std::string_view class_of(Origin origin) {
  switch (origin) {
    case Origin::Binary: return "binary";
    case Origin::Built: return "built";
    case Origin::Source: break;
  }
  return "source";
}

constexpr std::array kMeanings = {std::pair{Origin::Source, "source"},
                                  std::pair{Origin::Binary, "trusted binary"},
                                  std::pair{Origin::Built, "built on the way"}};

class Sheet {
 public:
  void add(const Figure& figure) {
    width_ = std::max(width_, draw(figure));
    top_ += figure.rows * kCellHeight - kCellHeight / 2;  // A machine's point is half a cell.
    for (const std::string& caption : figure.captions) {
      top_ += kCaptionHeight;
      width_ = std::max(width_, write_caption(0, caption));
    }
    top_ += 2 * kMargin;
  }

  void add_legend() {
    const int rule = top_ - kMargin / 2;
    body_ += fmt::format("<g transform=\"translate({:.0f} {}) scale({})\">\n",
                         kMargin * (1 - kLegendScale), top_, kLegendScale);
    const int top = std::exchange(top_, 0);
    width_ = std::max(width_, static_cast<int>(draw(legend()) * kLegendScale));
    body_ += "</g>\n";
    top_ = top + static_cast<int>(2.5 * kCellHeight * kLegendScale) + kCaptionHeight;
    int x = 0;
    for (const auto& [origin, meaning] : kMeanings) {
      path(class_of(origin), kMargin + x, top_ - kSwatch / 2,
           fmt::format("h{0}v{0}h-{0}z", kSwatch));
      x = write_caption(x + kSwatch + kGap / 2, meaning) + kMargin;
    }
    draw_badge(kMargin + x + kBadgeRadius, top_, "n");
    width_ = std::max(width_, write_caption(x + 2 * kBadgeRadius + kGap / 2, "runs in step n"));
    path("rule", kMargin, rule, fmt::format("h{}", width_));
    top_ += kMargin + kSwatch / 2;
  }

  std::string document() const {
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
        "viewBox=\"0 0 {0} {1}\" role=\"img\">\n<title>Tombstone diagram</title>\n{2}"
        "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{3}</svg>\n",
        width_ + 2 * kMargin, top_, kStyle, body_);
  }

 private:
  // Returns its width.
  int draw(const Figure& figure) {
    cell_width_ = cell_width_for(figure);
    lefts_ = {0};
    for (int column = 0; column < figure.columns; ++column)
      lefts_.push_back(lefts_.back() + (figure.is_empty_column(column) ? kGap : cell_width_));
    for (const Stone& stone : figure.stones) draw(stone);
    // The step's number goes where its program stands on the interpreter or the machine.
    for (const Stone& stone : figure.stones) {
      if (stone.step_number == 0) continue;
      draw_badge(x_of(stone.foot) + cell_width_, y_of(stone.foot) + kCellHeight,
                 std::to_string(stone.step_number));
    }
    return lefts_.back();
  }

  // `x` counts from the margin, and so does the result, which is about where the caption ends.
  int write_caption(int x, const std::string& caption) {
    text(kMargin + x, top_, caption, "caption");
    return x + static_cast<int>(display_width(caption)) * kCaptionLetterWidth;
  }

  // The top left corner of a cell.
  int x_of(Cell cell) const { return kMargin + lefts_[cell.column]; }
  int y_of(Cell cell) const { return top_ + cell.row * kCellHeight; }

  // `y` is the middle of the line.
  void text(int x, int y, const std::string& text, std::string_view style = "language") {
    if (text.empty()) return;
    body_ += fmt::format("<text class=\"{}\" x=\"{}\" y=\"{}\" dy=\"0.35em\">{}</text>\n", style, x,
                         y, escape_markup(text));
  }

  void label(Cell cell, int down, const std::string& label, std::string_view style = "language",
             int right = 0) {
    text(x_of(cell) + cell_width_ / 2 + right, y_of(cell) + kCellHeight / 2 + down, label, style);
  }

  void path(std::string_view style, int x, int y, const std::string& moves) {
    body_ += fmt::format("<path class=\"{}\" d=\"M{} {}{}\"/>\n", style, x, y, moves);
  }

  // The outline starts at the bottom left corner of the foot, and goes clockwise.
  std::string outline_of(Shape shape, int arm) const {
    const int w = cell_width_;
    constexpr int kH = kCellHeight;
    switch (shape) {
      case Shape::Program:
        return fmt::format("v-{0}a{1} {2} 0 0 1 {3} 0v{0}z", 2 * kH - kGap - 28, w / 2, 28, w);
      case Shape::Interpreter: return fmt::format("v-{0}h{1}v{0}z", 2 * kH, w);
      case Shape::Compiler:
        return fmt::format("v-{0}h-{1}v-{2}h{3}v{2}h-{1}v{0}z", kH, arm, kH - kGap, w + 2 * arm);
      case Shape::Machine: break;
    }
    return fmt::format("m0 -{0}h{1}v{2}l-{3} {4}l-{3} -{4}z", kH, w, kH - 16, w / 2, kH / 2 + 4);
  }

  void draw(const Stone& stone) {
    const Cell head = stone.foot + Cell{0, -1};
    const int inset = stone.step_number == 0 ? kGap : 0;
    path(stone.shape == Shape::Machine ? "machine" : class_of(stone.origin), x_of(stone.foot),
         y_of(stone.foot) + kCellHeight, outline_of(stone.shape, cell_width_ - inset));
    // A language is level with that of the compiler's arm beside it.
    const int down = stone.shape == Shape::Machine ? 0 : kGap / 2;
    label(stone.foot, down, stone.language);
    label(stone.foot, -kGap, stone.stage, "stage");
    if (stone.shape == Shape::Program) label(head, kGap + 4, stone.name, "name");
    if (stone.shape == Shape::Interpreter) {
      label(head, -down, stone.accepts);
      label(head, kCellHeight / 2, stone.name, "name");
    }
    if (stone.shape == Shape::Compiler) {
      label(head + Cell{-1, 0}, down, stone.accepts, "language", inset / 2);
      label(head, down - 8, stone.name, "name");
      label(head + Cell{1, 0}, down, stone.target, "language", -inset / 2);
      path("arrow", x_of(head) + 8, y_of(head) + kCellHeight / 2 + down + 7,
           fmt::format("h{}m-6 -4l6 4l-6 4", cell_width_ - 16));
    }
  }

  void draw_badge(int x, int y, const std::string& number) {
    body_ +=
        fmt::format("<circle class=\"step\" cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", x, y, kBadgeRadius);
    text(x, y, number, "number");
  }

  std::string body_;
  int width_ = 0;
  int top_ = kMargin;  // Where the next figure starts.
  int cell_width_ = 0;
  std::vector<int> lefts_;  // Where each column of the figure starts, and where the last ends.
};

}  // namespace

std::string draw_svg(const Recipe& recipe, const Plan& plan, const std::vector<Route>& routes) {
  Sheet sheet;
  for (const Figure& figure : lay_out(recipe, plan, routes, kSvgRoom)) sheet.add(figure);
  sheet.add_legend();
  return sheet.document();
}

}  // namespace simile::bootstrap
