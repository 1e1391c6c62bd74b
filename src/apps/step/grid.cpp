#include "apps/step/grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "support/utf8.h"

namespace simile::step {
namespace {

constexpr std::string_view kGap = " │ ";
constexpr std::size_t kGapWidth = 3;

// Two for the wide characters of East Asian scripts, which {fmt} knows.
std::size_t columns_of(std::string_view character) {
  if (character.size() < 3) return 1;
  return 2 - (fmt::formatted_size("{:2}", character) - character.size());
}

class Fitter {
 public:
  Fitter(std::size_t width, bool has_colour) : width_(width), has_colour_(has_colour) {}

  void add(std::string_view character) {
    if (character[0] == kHighlightOn || character[0] == kHighlightOff) {
      is_highlighted_ = character[0] == kHighlightOn;
      return;
    }
    if (character == "\n") return end_line();
    const std::size_t columns = columns_of(character);
    if (line_.width + columns > width_ && line_.width != 0) end_line();
    has_text_ |= character != " ";
    const bool is_marked = is_highlighted_ && has_text_;
    if (has_colour_) set_colour(is_marked);
    line_.text += character;
    line_.width += columns;
    marks_.append(columns, is_marked && !has_colour_ ? '^' : ' ');
  }

  std::vector<Line> finish() {
    if (line_.width != 0) end_line();
    return std::move(lines_);
  }

 private:
  void set_colour(bool is_on) {
    if (std::exchange(is_coloured_, is_on) != is_on) line_.text += is_on ? "\x1b[1;7m" : "\x1b[0m";
  }

  void end_line() {
    set_colour(false);
    lines_.push_back(std::exchange(line_, {}));
    marks_.erase(marks_.find_last_not_of(' ') + 1);
    if (!marks_.empty()) lines_.push_back({marks_, marks_.size()});
    marks_.clear();
    has_text_ = false;
  }

  std::size_t width_;
  bool has_colour_;
  std::vector<Line> lines_;
  Line line_{};
  std::string marks_;
  bool is_highlighted_ = false;
  bool is_coloured_ = false;
  bool has_text_ = false;
};

// Each column gets what it needs or an equal share, and the others divide what it leaves.
std::vector<std::size_t> column_widths(const std::vector<Cells>& rows, std::size_t width) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (widths[i] == width) continue;
      for (const Line& line : fit(row[i](SIZE_MAX), width, true)) {
        widths[i] = std::max(widths[i], line.width);
      }
    }
  }
  const std::size_t gaps = kGapWidth * (widths.size() - 1);
  while (std::accumulate(widths.begin(), widths.end(), gaps) > std::max(width, 2 * gaps)) {
    --*std::max_element(widths.rbegin(), widths.rend());
  }
  return widths;
}

std::string rule(const std::vector<std::size_t>& widths) {
  std::string text;
  for (const std::size_t width : widths)
    text += fmt::format("{}{:─<{}}", text.empty() ? "" : "─┼─", "", width);
  return text + '\n';
}

std::string row_text(const Cells& row, const std::vector<std::size_t>& widths, bool has_colour) {
  std::vector<std::vector<Line>> columns;
  std::size_t height = 1;
  for (std::size_t i = 0; i < row.size(); ++i) {
    columns.push_back(fit(row[i](widths[i]), widths[i], has_colour));
    height = std::max(height, columns.back().size());
  }
  std::string text;
  for (std::size_t y = 0; y < height; ++y) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Line line = y < columns[i].size() ? columns[i][y] : Line();
      text.append(i == 0 ? "" : kGap).append(line.text);
      text.append(widths[i] - std::min(widths[i], line.width), ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace

std::vector<Line> fit(std::string_view text, std::size_t width, bool has_colour) {
  Fitter fitter(width, has_colour);
  while (!text.empty()) {
    const std::string_view character =
        text.substr(0, std::max<std::size_t>(utf8::character_size(text), 1));
    fitter.add(character);
    text.remove_prefix(character.size());
  }
  return fitter.finish();
}

std::string grid(const std::vector<Cells>& rows, const Terminal& terminal, bool rules_rows) {
  const std::vector<std::size_t> widths = column_widths(rows, terminal.width);
  const std::string separator = rule(widths);
  std::string text;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i == 1 || (i > 1 && rules_rows)) text += separator;
    text += row_text(rows[i], widths, terminal.has_colour);
  }
  return text;
}

}  // namespace simile::step
